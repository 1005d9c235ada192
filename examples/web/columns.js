// Draws the bit columns of a position of Moore's Nim, as the solver counts them.
import { fill, make } from "./dom.js";

const FEWEST_COLUMNS = 3;
/** Past this bit, a column's worth is written as a power. */
const LAST_PLAIN_BIT = 9;

/**
 * @param {Element} section
 * @param {import("./main.js").Solver["moore"]} moore
 * @param {bigint[]} before The heaps before the move, which set the width so that it stays put.
 * @param {bigint[]} heaps
 * @param {bigint} k
 */
export function drawColumns(section, moore, before, heaps, k) {
  const width = Math.max(FEWEST_COLUMNS, ...before.map((heap) => heap.toString(2).length));
  const bits = [...Array(width).keys()].reverse();

  /** @type {(title: string, cell: (bit: number) => Node) => Node} */
  const row = (title, cell) =>
    make("tr", {}, make("th", { scope: "row" }, title), ...bits.map(cell));

  /** @param {number} bit */
  const worth = (bit) =>
    bit > LAST_PLAIN_BIT
      ? make("th", { scope: "col", ariaLabel: `2 to the ${bit}` }, "2", make("sup", {}, `${bit}`))
      : make("th", { scope: "col" }, `${2 ** bit}`);

  const rows = heaps.map((heap) => {
    const { ones } = moore.columns([heap], k);
    return row(`${heap}`, (bit) =>
      make("td", { className: ones[bit] ? "one" : "" }, `${ones[bit]}`),
    );
  });

  const { ones, excess } = moore.columns(heaps, k);
  /** @type {(bit: number, text: string) => Node} */
  const total = (bit, text) => make("td", { className: excess[bit] ? "bad" : "good" }, text);

  const unbalanced = excess.filter(Boolean).length;
  const verb = unbalanced === 1 ? "is" : "are";
  fill(section, "#balance", unbalanced ? `${unbalanced} ${verb} unbalanced` : "all are balanced");
  fill(section, "thead", row("Heap", worth));
  fill(section, "tbody", ...rows);
  fill(
    section,
    "tfoot",
    row("Ones", (bit) => total(bit, `${ones[bit]}`)),
    row("Balanced", (bit) => total(bit, excess[bit] ? "no" : "yes")),
  );
}
