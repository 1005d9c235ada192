// The WebAssembly module's calls, on arrays of BigInt. `nimsolve.h` documents each.

/** @typedef {bigint[]} Numbers */

/** @param {BufferSource} bytes The module. */
export async function load(bytes) {
  const { exports } = (await WebAssembly.instantiate(bytes)).instance;
  const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  // The module never allocates, so all the memory after its first pages is free for arguments.
  const base = memory.buffer.byteLength;

  /**
   * Calls an export. An array goes as a pointer, and is updated afterwards. The first one is
   * followed by its length.
   * @param {string} name
   * @param {...(Numbers | bigint | number)} args
   */
  function call(name, ...args) {
    const numbers = args.filter(Array.isArray).flat();
    const missing = base + 8 * numbers.length - memory.buffer.byteLength;
    if (missing > 0) memory.grow(Math.ceil(missing / 65536));
    const view = new BigUint64Array(memory.buffer, base, numbers.length);
    view.set(numbers);

    let next = 0;
    const raw = args.flatMap((arg, index) => {
      if (!Array.isArray(arg)) return [arg];
      const pointer = base + 8 * next;
      next += arg.length;
      return index === 0 ? [pointer, arg.length] : [pointer];
    });
    const result = Number(/** @type {Function} */ (exports[`nimsolve_${name}`])(...raw));
    if (result < 0) throw new RangeError(result === -1 ? "past the table" : "k or m is 0");

    next = 0;
    for (const array of args.filter(Array.isArray))
      array.forEach((_, i) => (array[i] = view[next++]));
    return result;
  }

  /** @type {(name: string, numbers: Numbers, arg: bigint) => Numbers | null} */
  const onCopy = (name, numbers, arg) => {
    const copy = [...numbers];
    return call(name, copy, arg) ? copy : null;
  };

  const modulo = {
    /** @param {Numbers} board */
    firstWins: (board) => call("modulo_winner", board) === 1,
    /** @param {Numbers} board */
    winningMove: (board) => BigInt(call("modulo_move", board)) || null,
    /** @type {(bounds: Numbers, m: number) => number} */
    count: (bounds, m) => call("modulo_count", bounds, m),

    // These need the `play` feature.
    /** @type {(board: Numbers, modulus: bigint) => Numbers | null} */
    after: (board, modulus) => onCopy("modulo_play", board, modulus),
    /** @param {Numbers} board */
    stallingMove: (board) => BigInt(call("modulo_stall", board)) || null,
    /** @param {number} mask */
    plies: (mask) => call("table_plies", mask),
  };

  const moore = {
    /** @type {(heaps: Numbers, k: bigint) => boolean} */
    firstWins: (heaps, k) => call("moore_winner", heaps, k) === 1,
    /** @type {(heaps: Numbers, k: bigint) => Numbers | null} */
    winningMove(heaps, k) {
      const after = [...heaps];
      return call("moore_move", heaps, k, after) ? after : null;
    },

    // These need the `play` feature.
    /** @type {(before: Numbers, k: bigint, after: Numbers) => number} */
    check: (before, k, after) => call("moore_check", before, k, after),
    /** @type {(heaps: Numbers, k: bigint) => Numbers | null} */
    stallingMove: (heaps, k) => onCopy("moore_stall", heaps, k),
    /** @type {(heaps: Numbers, k: bigint) => {ones: Numbers, excess: Numbers}} */
    columns(heaps, k) {
      const out = Array(128).fill(0n);
      call("moore_columns", heaps, k, out);
      return { ones: out.slice(0, 64), excess: out.slice(64) };
    },
  };

  return { modulo, moore };
}
