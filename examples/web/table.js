// Explores the table, with a switch for each multiple of 12.
import { find, make, onButton, say } from "./dom.js";

const NUMBERS = Array.from({ length: 16 }, (_, bit) => BigInt(12 * (bit + 1)));

/** @param {number} mask */
const boardOf = (mask) => NUMBERS.filter((_, bit) => (mask >> bit) & 1);

/**
 * @param {Element} section
 * @param {import("./main.js").Solver["modulo"]} modulo
 * @param {(board: bigint[]) => void} play
 */
export function exploreTable(section, modulo, play) {
  const losing = [...Array(2 ** NUMBERS.length).keys()].filter(
    (mask) => !modulo.firstWins(boardOf(mask)),
  );
  let mask = 0;

  const switches = NUMBERS.map((number, bit) => {
    return make("button", { type: "button", onclick: () => show(mask ^ (1 << bit)) }, `${number}`);
  });

  /** @param {number} next */
  function show(next) {
    mask = next;
    switches.forEach((button, bit) => {
      const leads = losing.includes(mask ^ (1 << bit));
      button.ariaPressed = `${Boolean((mask >> bit) & 1)}`;
      button.className = leads ? "leads" : "";
      button.title = leads ? "Leads to a losing set" : "";
    });
    const board = boardOf(mask);
    const [set, win, moves] = [
      `{${board.join(", ")}}`,
      modulo.winningMove(board),
      modulo.plies(mask),
    ];
    if (mask === 0) {
      say(section, "Switch some numbers on.");
    } else if (win) {
      const after = modulo.after(board, win)?.join(" ");
      say(section, `${set} wins in ${moves} moves. Choose ${win}, which leaves ${after}.`, "good");
    } else {
      const defence = modulo.stallingMove(board);
      say(
        section,
        `${set} loses. The longest defence is to choose ${defence}, and lasts ${moves} moves.`,
        "bad",
      );
    }
  }

  find(section, "#losing", HTMLElement).textContent = `${losing.length}`;
  find(section, ".switches", HTMLElement).append(...switches);
  onButton(section, "next", () => show(losing.find((other) => other > mask) ?? losing[0]));
  onButton(section, "clear", () => show(0));
  onButton(section, "play", () => mask && play(boardOf(mask)));
  show(losing[0]);
}
