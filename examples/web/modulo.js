// Shows Modulo Nim, and reads the visitor's modulus.
import { PastTable } from "../embed/nimsolve.mjs";
import { enable, enter, fill, find, make, onArrows, onButton } from "./dom.js";
import { clamp, numberIn, random, readList, Refusal } from "./numbers.js";

/** @typedef {{numbers: bigint[]}} Board */

const PAST_TABLE = "only multiples of 12, and this page’s table ends at 192";

/** How to play a board that needs a search. @param {bigint[]} numbers */
const command = (numbers) => `On the command line, try: nimsolve modulo play ${numbers.join(" ")}`;

/**
 * @param {Element} section
 * @param {import("./main.js").Solver["modulo"]} modulo
 * @returns {import("./match.js").Game<Board>}
 */
export function moduloGame(section, modulo) {
  const field = find(section, "#modulus", HTMLInputElement);
  /** The largest legal modulus on the board that is shown. */
  let largest = 0n;

  /** @param {bigint[]} numbers */
  function largestModulus(numbers) {
    let legal = 0n;
    for (let bit = 1n << 63n; bit > 0n; bit >>= 1n)
      if (modulo.after(numbers, legal + bit)) legal += bit;
    return legal;
  }

  /** @type {(numbers: bigint[], refusal: string) => void} */
  function requireVerdict(numbers, refusal) {
    try {
      modulo.firstWins(numbers);
    } catch (error) {
      throw error instanceof PastTable ? new Refusal(refusal) : error;
    }
  }

  /** @type {(board: Board, modulus: bigint | null) => import("./match.js").Move<Board> | null} */
  function move({ numbers }, modulus) {
    const after = modulus && modulo.after(numbers, modulus);
    return after
      ? { words: `choose ${modulus}`, choice: [modulus], after: { numbers: after } }
      : null;
  }

  /** The field's modulus, unless it is too large to hand to the solver. */
  function typed() {
    const modulus = numberIn(field.value);
    return modulus !== null && modulus <= largest ? modulus : null;
  }

  /**
   * Draws tiles as wide as the numbers of `start`, so that each remainder stands under its number.
   * @type {(selector: string, start: Board, values: bigint[]) => void}
   */
  function draw(selector, start, values) {
    const tiles = start.numbers.map((number, index) => {
      const tile = make("li", {}, `${values[index] ?? "?"}`);
      tile.style.width = `${number.toString().length + 1}ch`;
      return tile;
    });
    fill(section, selector, ...tiles);
  }

  /** @param {bigint} by */
  const stepped = (by) => clamp((numberIn(field.value) ?? 0n) + by, 1n, largest);

  onArrows(field, (by) => enter(field, stepped(by)));
  onButton(section, "less", () => enter(field, stepped(-1n)));
  onButton(section, "more", () => enter(field, stepped(1n)));
  field.addEventListener("focus", () => field.select());

  return {
    prompt: "Choose a modulus, then press Play.",
    ending: "left all zeros",
    read({ modulo: text }) {
      const numbers = readList(text);
      requireVerdict(numbers, `That board has ${PAST_TABLE}. ${command(numbers)}`);
      return { numbers };
    },
    write: ({ numbers }) => ({ modulo: numbers }),
    random: () => ({ numbers: [1, 5, 9].map((low) => 12n * random(low, low + 3)) }),
    firstWins: ({ numbers }) => modulo.firstWins(numbers),
    bestMove: (board) =>
      move(board, modulo.winningMove(board.numbers) ?? modulo.stallingMove(board.numbers)),
    chosenMove(board) {
      const chosen = move(board, typed());
      if (!chosen && largest === 1n) throw new Refusal("Choose 1, the only modulus on this board.");
      if (!chosen) throw new Refusal(`Choose a modulus: a whole number from 1 to ${largest}.`);
      const refusal = `That leaves ${PAST_TABLE}.`;
      requireVerdict(chosen.after.numbers, `${refusal} ${command(board.numbers)}`);
      return chosen;
    },
    show(board, start) {
      largest = largestModulus(board.numbers);
      field.value = "";
      field.placeholder = largest > 1n ? `1 to ${largest}` : largest === 1n ? "only 1" : "";
      draw(".board", start, board.numbers);
    },
    preview(board, start) {
      draw(".preview", start, move(board, typed())?.after.numbers ?? []);
      const modulus = numberIn(field.value) ?? 0n;
      enable(section, {
        less: !field.readOnly && modulus > 1n,
        more: !field.readOnly && modulus < largest,
      });
    },
  };
}
