// Draws the bit columns of a position of Moore's Nim, as the solver counts them.
import { fill, make } from "./dom.js";

const FEWEST_COLUMNS = 3;
/** Past this bit, a column's worth is written as a power. */
const LAST_PLAIN_BIT = 9;

/**
 * @param {Element} section
 * @param {import("./main.js").Solver["moore"]} moore
 * @param {import("./moore.js").Position} start The game's start, which sets the number of columns.
 * @param {(bigint | null)[]} heaps What the choice leaves, with null for a field that is refused.
 * @param {boolean} isAllowed False for an illegal choice, which gets no verdict.
 */
export function drawColumns(section, moore, { numbers, k }, heaps, isAllowed) {
  const width = Math.max(FEWEST_COLUMNS, ...numbers.map((heap) => heap.toString(2).length));
  const bits = [...Array(width).keys()].reverse();

  /** @type {(title: string, cell: (bit: number) => Node) => Node} */
  const row = (title, cell) =>
    make("tr", {}, make("th", { scope: "row" }, title), ...bits.map(cell));

  /** @param {number} bit */
  const worth = (bit) =>
    bit > LAST_PLAIN_BIT
      ? make("th", { scope: "col", ariaLabel: `2 to the ${bit}` }, "2", make("sup", {}, `${bit}`))
      : make("th", { scope: "col" }, `${2 ** bit}`);

  const unknown = () => make("td", {}, "?");

  const rows = heaps.map((heap) => {
    if (heap === null) return row("?", unknown);
    const { ones } = moore.columns([heap], k);
    return row(`${heap}`, (bit) =>
      make("td", { className: ones[bit] ? "one" : "" }, `${ones[bit]}`),
    );
  });

  const { ones, excess } = moore.columns(
    heaps.filter((heap) => heap !== null),
    k,
  );
  /** @type {(bit: number, text: string) => Node} */
  const total = (bit, text) =>
    isAllowed ? make("td", { className: excess[bit] ? "bad" : "good" }, text) : unknown();

  fill(section, "#balance", isAllowed ? verdict(excess) : "That choice is not a legal move.");
  fill(section, "thead", row("Stones", worth));
  fill(section, "tbody", ...rows);
  fill(
    section,
    "tfoot",
    row("Ones", (bit) => total(bit, `${ones[bit]}`)),
    row("Balanced", (bit) => total(bit, excess[bit] ? "no" : "yes")),
  );
}

/** @param {bigint[]} excess Each column's ones past a multiple of k + 1. */
function verdict(excess) {
  const unbalanced = excess.filter(Boolean).length;
  if (unbalanced === 0) return "All columns are balanced.";
  return unbalanced === 1 ? "One column is unbalanced." : `${unbalanced} columns are unbalanced.`;
}
