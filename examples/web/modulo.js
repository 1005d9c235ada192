// Shows Modulo Nim, and reads the visitor's modulus.
import { find, make, random } from "./dom.js";
import { match } from "./match.js";

/** @import { Move, Position } from "./match.js" */

/**
 * @param {Element} section
 * @param {import("./main.js").Solver["modulo"]} modulo
 */
export function playModulo(section, modulo) {
  const field = find(section, "#modulus", HTMLInputElement);
  const slider = find(section, "#modulus-slider", HTMLInputElement);
  /** @type {Position} */
  let shown = [];

  /** @type {(board: Position, modulus: bigint | null) => (Move & {modulus: bigint}) | null} */
  function move(board, modulus) {
    const after = modulus && modulo.after(board, modulus);
    return after ? { words: `choose ${modulus}`, after, modulus } : null;
  }

  const typed = () => (/^\d{1,9}$/.test(field.value) ? BigInt(field.value) : null);

  /** @type {(selector: string, numbers: (bigint | string)[]) => void} */
  function draw(selector, numbers) {
    find(section, selector, HTMLElement).replaceChildren(
      ...numbers.map((n) => make("li", {}, `${n}`)),
    );
  }

  /** @param {string} value */
  function choose(value) {
    if (field.value !== value) field.value = value;
    slider.value = value;
    draw(".preview", move(shown, typed())?.after ?? shown.map(() => "–"));
  }
  for (const input of [field, slider]) input.addEventListener("input", () => choose(input.value));

  return match(section, {
    prompt: "Your move. The dashed row shows what your modulus leaves.",
    random: () => [1, 5, 9].map((low) => 12n * random(low, low + 3)),
    firstWins: modulo.firstWins,
    bestMove: (board) => move(board, modulo.winningMove(board) ?? modulo.stallingMove(board)),
    chosenMove: (board) => move(board, typed()) ?? `The modulus must be from 1 to ${slider.max}.`,
    show(board, suggestion) {
      shown = board;
      draw(".board", board);
      let legal = 0n;
      while (modulo.after(board, legal + 1n)) legal++;
      field.max = slider.max = `${legal}`;
      choose(suggestion && "modulus" in suggestion ? `${suggestion.modulus}` : slider.value);
    },
  });
}
