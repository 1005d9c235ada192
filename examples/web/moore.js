// Shows Moore's Nim with its bit columns, and reads the heaps that the visitor leaves.
import { find, make, random } from "./dom.js";
import { match } from "./match.js";

/** @import { Move, Position } from "./match.js" */

const MOST_STONES = 12;
const BITS = [3, 2, 1, 0];

/**
 * @param {Element} section
 * @param {import("./main.js").Solver["moore"]} moore
 */
export function playMoore(section, moore) {
  const menu = find(section, "#k", HTMLSelectElement);
  const body = find(section, "tbody", HTMLTableSectionElement);
  const k = () => BigInt(menu.value);
  const sliders = () => [...body.querySelectorAll("input")];
  const chosen = () => sliders().map((slider) => BigInt(slider.value));
  /** @type {Position} */
  let shown = [];

  /** @type {(heaps: Position, after: Position) => Move} */
  function move(heaps, after) {
    const takes = heaps.flatMap((heap, i) =>
      heap > after[i] ? `${heap - after[i]} from heap ${i + 1}` : [],
    );
    return { words: `take ${new Intl.ListFormat("en").format(takes)}`, after };
  }

  /** @param {number} index */
  function makeRow(index) {
    const slider = make("input", {
      type: "range",
      max: `${MOST_STONES}`,
      ariaLabel: `Stones left in heap ${index + 1}`,
    });
    const heap = make("td", { className: "heap" }, make("div", { className: "stones" }), slider);
    const bits = BITS.map(() => make("td", {}));
    return make(
      "tr",
      {},
      make("th", {}, `${index + 1}`),
      heap,
      make("td", { className: "size" }),
      ...bits,
    );
  }

  function draw() {
    const left = chosen();
    left.forEach((heap, index) => {
      const [, stones, size, ...cells] = body.rows[index].cells;
      const all = [...Array(Number(shown[index])).keys()];
      const drawn = all.map((stone) => make("i", { className: stone < heap ? "" : "taken" }));
      find(stones, ".stones", HTMLElement).replaceChildren(...drawn);
      size.textContent = `${heap}`;
      const { ones } = moore.columns([heap], k());
      BITS.forEach((bit, i) =>
        Object.assign(cells[i], { textContent: ones[bit], className: ones[bit] ? "one" : "zero" }),
      );
    });
    const { ones, excess } = moore.columns(left, k());
    const totals = BITS.map((bit) =>
      make("td", { className: excess[bit] ? "odd" : "" }, `${ones[bit]}`),
    );
    find(section, "tfoot tr", HTMLElement).replaceChildren(
      make("th", { colSpan: 3 }, "Ones in each column"),
      ...totals,
    );
    find(section, "#period", HTMLElement).textContent = `${k() + 1n}`;
  }

  const restart = match(section, {
    prompt: "Your move. Tap the last stone to keep, or × for none. Arrow keys work too.",
    random: () => Array.from({ length: Number(k()) + 2 }, () => random(1, MOST_STONES)),
    firstWins: (heaps) => moore.firstWins(heaps, k()),
    bestMove(heaps) {
      const after = moore.winningMove(heaps, k()) ?? moore.stallingMove(heaps, k());
      return after && move(heaps, after);
    },
    chosenMove(heaps) {
      const faults = [
        "",
        "Take at least one stone.",
        `Take from at most ${k()} of the heaps.`,
        "A heap cannot grow.",
      ];
      return faults[moore.check(heaps, k(), chosen())] || move(heaps, chosen());
    },
    show(heaps, suggestion) {
      shown = heaps;
      // Rows are kept where they can be, so that the keyboard's focus stays put.
      if (body.rows.length !== heaps.length)
        body.replaceChildren(...heaps.map((_, index) => makeRow(index)));
      sliders().forEach(
        (slider, index) => (slider.value = `${(suggestion?.after ?? heaps)[index]}`),
      );
      draw();
    },
  });
  menu.addEventListener("change", () => restart());
  body.addEventListener("input", () => {
    // A slider spans the whole row, but only the stones that are there can be kept.
    sliders().forEach(
      (slider, index) => (slider.value = `${Math.min(slider.valueAsNumber, Number(shown[index]))}`),
    );
    draw();
  });
}
