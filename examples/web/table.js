// Explores the table, with a switch for each multiple of 12.
import { bringIntoView, enable, fill, find, make, onButton, say } from "./dom.js";
import { attempt, readList, Refusal } from "./numbers.js";

const NUMBERS = Array.from({ length: 16 }, (_, bit) => BigInt(12 * (bit + 1)));
const SETS = 2 ** NUMBERS.length;

/** @param {number} mask */
const boardOf = (mask) => NUMBERS.filter((_, bit) => (mask >> bit) & 1);

/** The mask of the set that an address gives. @param {string} text */
function readSet(text) {
  const bits = (text ? readList(text) : []).map((number) => NUMBERS.indexOf(number));
  if (bits.includes(-1)) throw new Refusal("The table has only multiples of 12, from 12 to 192.");
  return bits.reduce((mask, bit) => mask | (1 << bit), 0);
}

/** Writes a board without its zeros and repeats, which make no difference. @param {bigint[]} board */
function asSet(board) {
  const numbers = [...new Set(board)].filter(Boolean).sort((a, b) => Number(a - b));
  return numbers.length > 0 ? `{${numbers.join(", ")}}` : "all zeros";
}

/**
 * @param {HTMLElement} section
 * @param {import("./main.js").Solver["modulo"]} modulo
 * @param {(board: bigint[]) => void} play
 * @returns {import("./address.js").Part}
 */
export function exploreTable(section, modulo, play) {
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

  /** What the opponent does with the board that a move leaves. @param {bigint[]} board */
  function reply(board) {
    const win = modulo.winningMove(board);
    if (win) return `${win}, leaving ${leaves(board, win)}`;
    return modulo.firstWins(board) ? "the opponent has won" : make("b", {}, "every reply loses");
  }

  /** A row for each legal modulus. @param {bigint[]} board */
  function* rows(board) {
    for (let modulus = 1n, after; (after = modulo.after(board, modulus)); modulus++) {
      const cells = [asSet(after), reply(after)].map((content) => make("td", {}, content));
      yield make("tr", {}, make("th", { scope: "row" }, `${modulus}`), ...cells);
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
    fill(section, "tbody", ...rows(board));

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

  /** @param {number} next */
  function lookUp(next) {
    show(next);
    explorer.onchange();
  }

  /** @type {import("./address.js").Part} */
  const explorer = {
    get fields() {
      return { table: boardOf(mask) };
    },
    open(texts) {
      const given = texts ? attempt(() => readSet(texts.table)) : mask;
      const isRefused = given instanceof Refusal;
      show(isRefused ? mask : given);
      if (isRefused) say(section, `The address has a set that is refused. ${given.message}`, "bad");
      return !isRefused;
    },
    reveal: () => bringIntoView(section, find(section, ".status", HTMLElement)),
    onchange() {},
  };

  fill(section, ".switches", ...switches);
  onButton(section, "next", () => lookUp(nextLosing()));
  onButton(section, "clear", () => lookUp(0));
  onButton(section, "play", () => play(boardOf(mask)));
  mask = nextLosing();
  return explorer;
}
