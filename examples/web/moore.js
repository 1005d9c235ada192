// Shows Moore's Nim, and reads the heaps that the visitor leaves.
import { drawColumns } from "./columns.js";
import { enter, fill, find, make, onArrows } from "./dom.js";
import { clamp, numberIn, random, readList, readNumber, Refusal } from "./numbers.js";

/** @typedef {{numbers: bigint[], k: bigint}} Position */

const DEFAULT_K = 2n;
/** In a game that starts with a larger heap than this, the heaps are numbers alone. */
const MOST_DRAWN = 20n;
const MOST_DEALT_HEAPS = 8n;
const MOST_DEALT_STONES = 7;

/**
 * @param {Element} section
 * @param {import("./main.js").Solver["moore"]} moore
 * @returns {import("./match.js").Game<Position>}
 */
export function mooreGame(section, moore) {
  const list = find(section, ".heaps", HTMLElement);
  /** @type {ReturnType<typeof makeHeap>[]} */
  let heaps = [];

  /** @type {(position: Position, after: bigint[]) => import("./match.js").Move<Position>} */
  function move({ numbers, k }, after) {
    const takes = numbers.flatMap((heap, index) =>
      heap > after[index] ? `${heap - after[index]} from heap ${index + 1}` : [],
    );
    const words = `take ${new Intl.ListFormat("en-GB").format(takes)}`;
    return { words, choice: after, after: { numbers: after, k } };
  }

  return {
    prompt: "Choose stones, then press Play.",
    ending: "took the last stone",
    read(texts) {
      const numbers = readList(texts.moore);
      const k = numberIn(texts.k ?? `${DEFAULT_K}`);
      if (!k) throw new Refusal("k, the most heaps in a move, must be a whole number from 1 up.");
      return { numbers, k: readNumber(`${k}`) };
    },
    write: ({ numbers, k }) => ({ moore: numbers, k: [k] }),
    random(like) {
      const k = like?.k ?? DEFAULT_K;
      const length = Number(clamp(k + 2n, 1n, MOST_DEALT_HEAPS));
      return { numbers: Array.from({ length }, () => random(1, MOST_DEALT_STONES)), k };
    },
    firstWins: ({ numbers, k }) => moore.firstWins(numbers, k),
    bestMove(position) {
      const { numbers, k } = position;
      const after = moore.winningMove(numbers, k) ?? moore.stallingMove(numbers, k);
      return after && move(position, after);
    },
    chosenMove(position) {
      const { numbers, k } = position;
      const after = heaps.map((heap, index) => {
        const left = heap.left();
        if (left !== null) return left;
        if (numbers[index] === 0n) throw new Refusal(`Heap ${index + 1} is empty, so leave 0.`);
        throw new Refusal(`Leave from 0 to ${numbers[index]} stones in heap ${index + 1}.`);
      });
      const faults = ["", "Take at least one stone.", `Take from ${reach(k)}.`];
      const fault = moore.check(numbers, k, after);
      if (fault) throw new Refusal(faults[fault]);
      return move(position, after);
    },
    show({ numbers, k }, start) {
      // Rows are kept where they can be, so that the keyboard's focus stays put.
      if (heaps.length !== numbers.length) {
        heaps = numbers.map((_, index) => makeHeap(index));
        list.replaceChildren(...heaps.map(({ row }) => row));
      }
      const drawn = start.numbers.every((heap) => heap <= MOST_DRAWN);
      section.classList.toggle("large", !drawn);
      heaps.forEach((heap, index) => heap.reset(numbers[index], start.numbers[index], drawn));
      fill(section, "#reach", reach(k));
      fill(section, "#period", `${k + 1n}`);
    },
    preview({ numbers, k }, start) {
      for (const heap of heaps) heap.preview();
      const left = heaps.map((heap) => heap.left());
      const isUnchanged = left.every((heap, index) => heap === numbers[index]);
      const isLegal = left.every((heap) => heap !== null) && !moore.check(numbers, k, left);
      drawColumns(section, moore, start, left, isUnchanged || isLegal);
    },
  };
}

/** @param {bigint} k */
const reach = (k) => (k === 1n ? "a single heap" : `at most ${k} heaps`);

/**
 * A heap's row. Its field holds the stones to leave, and serves the keyboard and screen readers.
 * Its stones set the field when they are tapped, which a finger that scrolls does not do.
 * @param {number} index
 */
function makeHeap(index) {
  const field = make("input", { inputMode: "numeric", autocomplete: "off" });
  const stones = make("div", { className: "stones", ariaHidden: "true" });
  const row = make("li", {}, make("span", { ariaHidden: "true" }, `${index + 1}`), field, stones);
  let size = 0n;

  /** The stones to leave, or null if the field holds anything but 0 to `size`. */
  function left() {
    const number = numberIn(field.value);
    return number !== null && number <= size ? number : null;
  }

  /** Takes a stone and all those after it, or puts it back with all those before it. */
  const tap = (/** @type {bigint} */ stone) =>
    enter(field, stone < (left() ?? size) ? stone : stone + 1n);

  onArrows(field, (by) => enter(field, clamp((left() ?? size) + by, 0n, size)));
  field.addEventListener("focus", () => field.select());

  return {
    row,
    left,
    /** @type {(heap: bigint, atStart: bigint, drawn: boolean) => void} */
    reset(heap, atStart, drawn) {
      size = heap;
      field.value = field.defaultValue = `${size}`;
      if (field === document.activeElement) field.select();
      field.ariaLabel = `Stones to leave in heap ${index + 1}, of ${size}`;
      // A stone that is gone leaves its place empty, and a shorter number leaves a space.
      const drawing = Array.from({ length: drawn ? Number(atStart) : 0 }, (_, stone) =>
        stone < size ? make("i", { onclick: () => tap(BigInt(stone)) }) : make("div", {}),
      );
      stones.replaceChildren(...(drawn ? drawing : [`of ${size}`]));
      stones.style.width = drawn ? "" : `${`of ${atStart}`.length}ch`;
    },
    preview() {
      const kept = left() ?? size;
      field.ariaInvalid = `${left() === null}`;
      row.classList.toggle("changed", kept < size);
      [...stones.children].forEach((stone, at) => stone.classList.toggle("taken", at >= kept));
    },
  };
}
