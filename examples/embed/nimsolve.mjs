// Modulo Nim and Moore's Nim, from nimsolve's WebAssembly module.
//
// An integer is a BigInt or a safe integer, and a list is an array or a typed array of them. Any
// other value throws a TypeError, and an integer that does not fit its parameter a RangeError. No
// argument is ever written to: a list that is returned is a new array of BigInt.

/** @typedef {bigint | number} Integer */
/** @typedef {ArrayLike<Integer> & Iterable<Integer>} List */
/**
 * Bytes, a `WebAssembly.Module` or a `Response`. A project for Node alone has no type for a module.
 * @typedef {ArrayBuffer | ArrayBufferView | object} Source
 */

/** Thrown when the answer depends on multiples of 12 above 192. */
export class PastTable extends RangeError {}
PastTable.prototype.name = "PastTable";

const PAST_TABLE = -1;
const COLUMNS = 64;
const PAGE_BYTES = 65536;

// In the npm package this is the module in base64, so no bundler has to find a second file.
const BUILT_IN = "";

/**
 * `value` as an unsigned integer. WebAssembly itself would silently wrap one that does not fit.
 * @param {string} name
 * @param {unknown} value
 */
function integer(name, value, bits = 64, least = 0) {
  if (typeof value !== "bigint" && !Number.isSafeInteger(value)) {
    const found = typeof value === "number" ? value : `a value of type ${typeof value}`;
    throw new TypeError(`${name} must be a BigInt or a safe integer, not ${found}`);
  }
  const exact = BigInt(/** @type {Integer} */ (value));
  if (exact < least || exact !== BigInt.asUintN(bits, exact))
    throw new RangeError(`${name} must be from ${least} to 2^${bits}-1, not ${exact}`);
  return exact;
}

/** @param {Integer} k */
const checkedK = (k) => integer("k", k, 64, 1);

/**
 * A checked copy of `values`.
 * @param {List} values
 */
function list(values) {
  if (!Array.isArray(values) && !(ArrayBuffer.isView(values) && "length" in values))
    throw new TypeError("a list must be an array or a typed array");
  return [...values].map((value) => integer("each number of a list", value));
}

function builtIn() {
  if (!BUILT_IN) throw new TypeError("outside the npm package, load needs the module");
  return Uint8Array.fromBase64(BUILT_IN);
}

/** @param {Source} source */
async function compile(source) {
  // Some hosts, such as audio worklets, have no `Response`.
  if (typeof Response === "function" && source instanceof Response) {
    if (!source.ok) throw new Error(`${source.url} gave status ${source.status}`);
    return WebAssembly.compile(await source.arrayBuffer());
  }
  if (source instanceof WebAssembly.Module) return source;
  return WebAssembly.compile(/** @type {BufferSource} */ (source));
}

/**
 * Starts the WebAssembly module, and returns the calls of both games.
 * @param {Source | Promise<Source>} [source] The module. The npm package has one built in.
 */
export async function load(source = builtIn()) {
  const { exports } = await WebAssembly.instantiate(await compile(await source));
  const memory = /** @type {WebAssembly.Memory} */ (exports.memory);

  /**
   * Calls an export, and returns its result with each list as the call left it. A list goes as a
   * pointer, and a list that is the first argument is followed by its length.
   * @param {string} name
   * @param {...(bigint[] | bigint | number)} args
   * @returns {{result: Integer, lists: BigUint64Array[]}} The lists last until the next call.
   */
  function call(name, ...args) {
    const exported = exports[`nimsolve_${name}`];
    if (typeof exported !== "function")
      throw new TypeError(`the module was built without the feature for nimsolve_${name}`);

    // The module never allocates, so all the memory after its stack and its data is free.
    const base = /** @type {WebAssembly.Global} */ (exports.__heap_base).value;
    const numbers = args.filter(Array.isArray).reduce((sum, { length }) => sum + length, 0);
    const missing = base + 8 * numbers - memory.buffer.byteLength;
    if (missing > 0) memory.grow(Math.ceil(missing / PAGE_BYTES));

    /** @type {BigUint64Array[]} */
    const lists = [];
    let free = base;
    const raw = args.flatMap((arg, index) => {
      if (!Array.isArray(arg)) return [arg];
      const view = new BigUint64Array(memory.buffer, free, arg.length);
      view.set(arg);
      lists.push(view);
      free += view.byteLength;
      return index === 0 ? [view.byteOffset, view.length] : [view.byteOffset];
    });
    return { result: exported(...raw), lists };
  }

  /** @param {{result: Integer}} outcome Of a call that may need more than the table. */
  function known({ result }) {
    if (Number(result) === PAST_TABLE) throw new PastTable("past the table");
    return Number(result);
  }

  /** @param {ReturnType<typeof call>} outcome Of a call that may leave a move in its last list. */
  const moved = ({ result, lists }) => (result ? [...lists[lists.length - 1]] : null);

  const modulo = {
    /**
     * Whether the player to move wins.
     * @param {List} board
     */
    firstWins: (board) => known(call("modulo_winner", list(board))) === 1,
    /**
     * A winning modulus, or null if the board is lost or all zeros.
     * @param {List} board
     */
    winningMove: (board) => BigInt(known(call("modulo_move", list(board)))) || null,
    /**
     * The number of boards with number i from 1 to `bounds[i]` that the player to move wins, mod m.
     * @type {(bounds: List, m: Integer) => number}
     */
    count: (bounds, m) => known(call("modulo_count", list(bounds), Number(integer("m", m, 32, 1)))),

    // The module has the calls below if it was built with the `play` feature, as the package's is.
    /**
     * The board after a move, or null if the move is illegal.
     * @type {(board: List, modulus: Integer) => bigint[] | null}
     */
    after: (board, modulus) =>
      moved(call("modulo_play", list(board), integer("the modulus", modulus))),
    /**
     * A legal modulus that makes a lost game last, or null if the board is all zeros.
     * @param {List} board
     */
    stallingMove(board) {
      // WebAssembly hands every 64-bit result over as signed.
      return BigInt.asUintN(64, BigInt(call("modulo_stall", list(board)).result)) || null;
    },
    /**
     * The number of moves that best play lasts, on the board with 12(i + 1) for each bit i.
     * @param {Integer} mask
     */
    plies: (mask) => Number(call("table_plies", Number(integer("the mask", mask, 16))).result),
  };

  const moore = {
    /**
     * Whether the player to move wins, when a move takes from 1 to k heaps.
     * @type {(heaps: List, k: Integer) => boolean}
     */
    firstWins: (heaps, k) => call("moore_winner", list(heaps), checkedK(k)).result === 1,
    /**
     * The heaps after a winning move, or null if the position is lost.
     * @param {List} heaps
     * @param {Integer} k
     */
    winningMove(heaps, k) {
      const before = list(heaps);
      return moved(call("moore_move", before, checkedK(k), before));
    },

    // The calls below need the `play` feature too.
    /**
     * 0 for a legal move; 1 if it takes nothing; 2 if it takes from too many heaps; 3 if one grows.
     * @param {List} before
     * @param {Integer} k
     * @param {List} after
     */
    check(before, k, after) {
      const [from, to] = [list(before), list(after)];
      if (from.length !== to.length)
        throw new RangeError(`a move must list all ${from.length} heaps, not ${to.length}`);
      return Number(call("moore_check", from, checkedK(k), to).result);
    },
    /**
     * The heaps after a move that takes as little as possible, or null if the game is over.
     * @type {(heaps: List, k: Integer) => bigint[] | null}
     */
    stallingMove: (heaps, k) => moved(call("moore_stall", list(heaps), checkedK(k))),
    /**
     * The number of ones in each of the 64 bit columns, lowest first, and each of those mod k + 1.
     * @param {List} heaps
     * @param {Integer} k
     */
    columns(heaps, k) {
      const { lists } = call(
        "moore_columns",
        list(heaps),
        checkedK(k),
        Array(2 * COLUMNS).fill(0n),
      );
      const counts = [...lists[1]];
      return { ones: counts.slice(0, COLUMNS), excess: counts.slice(COLUMNS) };
    },
  };

  return { modulo, moore };
}
