// Explores the table, with a switch for each multiple of 12.
import { bringIntoView, enable, fill, find, make, onButton, say } from "./dom.js";

const NUMBERS = Array.from({ length: 16 }, (_, bit) => BigInt(12 * (bit + 1)));
const SETS = 2 ** NUMBERS.length;

/** @param {number} mask */
const boardOf = (mask) => NUMBERS.filter((_, bit) => (mask >> bit) & 1);

/** Writes a board without its zeros and repeats, which make no difference. @param {bigint[]} board */
function asSet(board) {
  const numbers = [...new Set(board)].filter(Boolean).sort((a, b) => Number(a - b));
  return numbers.length > 0 ? `{${numbers.join(", ")}}` : "all zeros";
}

/**
 * @param {HTMLElement} section
 * @param {import("./main.js").Solver["modulo"]} modulo
 * @param {(board: bigint[]) => void} play
 */
export function exploreTable(section, modulo, play) {
  const details = find(section, "details", HTMLDetailsElement);
  let mask = 0;

  /** @param {number} set */
  const loses = (set) => !modulo.firstWins(boardOf(set));

  const switches = NUMBERS.map((number, bit) =>
    make("button", { type: "button", onclick: () => lookUp(mask ^ (1 << bit)) }, `${number}`),
  );

  function nextLosing() {
    let next = (mask + 1) % SETS;
    while (!loses(next)) next = (next + 1) % SETS;
    return next;
  }

  /** @type {(board: bigint[], modulus: bigint) => string} */
  const leaves = (board, modulus) => asSet(modulo.after(board, modulus) ?? []);

  /** A row for each legal modulus on a lost board, with the reply that beats it. @param {bigint[]} board */
  function* replies(board) {
    for (let modulus = 1n, after; (after = modulo.after(board, modulus)); modulus++) {
      const reply = modulo.winningMove(after);
      yield make(
        "tr",
        {},
        make("th", { scope: "row" }, `${modulus}`),
        make("td", {}, asSet(after)),
        make(
          "td",
          {},
          reply ? `${reply}, leaving ${leaves(after, reply)}` : "the opponent has won",
        ),
      );
    }
  }

  /** @param {number} next */
  function show(next) {
    mask = next;
    switches.forEach((button, bit) => {
      const leads = loses(mask ^ (1 << bit));
      button.ariaPressed = `${Boolean((mask >> bit) & 1)}`;
      button.className = leads ? "leads" : "";
      button.title = leads ? "Leads to a losing set" : "";
    });
    enable(section, { play: mask !== 0, clear: mask !== 0 });

    const board = boardOf(mask);
    details.hidden = !loses(mask);
    fill(section, "tbody", ...(loses(mask) ? replies(board) : []));

    const [win, defence] = [modulo.winningMove(board), modulo.stallingMove(board)];
    const length = `Best play lasts ${modulo.plies(mask)} moves, counting both players’.`;
    if (mask === 0) {
      say(section, "Switch some numbers on.");
    } else if (win) {
      const how = `by choosing ${win}, which leaves ${leaves(board, win)}`;
      say(section, `The player to move wins ${asSet(board)} ${how}. ${length}`, "good");
    } else {
      const how = `and holds out longest by choosing ${defence}`;
      say(section, `The player to move loses ${asSet(board)}, ${how}. ${length}`, "bad");
    }
  }

  /** Shows the set that the visitor asks for, with its verdict in view. @param {number} next */
  function lookUp(next) {
    // If the end of the page moved up, the switches would slide from under the visitor's finger.
    section.style.minHeight = `${section.offsetHeight}px`;
    show(next);
    bringIntoView(find(section, ".status", HTMLElement));
  }

  details.addEventListener("toggle", () => details.open && bringIntoView(details));
  fill(section, ".switches", ...switches);
  onButton(section, "next", () => lookUp(nextLosing()));
  onButton(section, "clear", () => lookUp(0));
  onButton(section, "play", () => play(boardOf(mask)));
  show(nextLosing());
}
