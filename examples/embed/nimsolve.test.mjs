// Holds each of the wrapper's calls to the command line, on seeded numbers up to 2^64-1.
// Set NIMSOLVE if the binary is not `nimsolve` on the PATH, and SEED for other numbers.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { load, PastTable } from "./nimsolve.mjs";

const MAX = 2n ** 64n - 1n;
const EDGES = [0n, 1n, 2n ** 31n, 2n ** 32n, 2n ** 53n - 1n, 2n ** 53n + 1n, 2n ** 63n, MAX];

/** The bytes of a module with every call. */
function build(env = process.env) {
  const path = execFileSync(`${import.meta.dirname}/build`, ["wasm", "--features", "play"], {
    env,
  });
  return readFileSync(`${path}`.trim());
}

const bytes = build();
const { modulo, moore } = await load(bytes);

/** Runs the command line, and returns its standard output. */
function cli(args, input = "") {
  const binary = process.env.NIMSOLVE ?? "nimsolve";
  const run = spawnSync(binary, args.map(String), { input, encoding: "utf8", maxBuffer: Infinity });
  assert.ifError(run.error);
  assert.equal(run.status, 0, run.stderr);
  return run.stdout;
}

/** What `solve --json` says of each position. */
function solve(game, positions, ...options) {
  const lines = positions.map((position) => `[${position}]\n`).join("");
  const answers = cli([game, "solve", "--each", "--json", ...options], lines)
    .trim()
    .split("\n");
  assert.equal(answers.length, positions.length);
  return answers.map((answer) => JSON.parse(answer));
}

/** The position after the computer's first move in `play`, which stalls if it cannot win. */
function computersMove(game, position, ...options) {
  const shown = cli([game, "play", "--second", ...options, `[${position}]`]);
  return [...shown.matchAll(/^(?:Board|Heaps): (.*)$/gm)][1][1].split(" ").map(BigInt);
}

const times = (count, make) => Array.from({ length: Number(count) }, make);

/** Random values that depend only on SEED and `name`, so that a test can be run alone. */
function dice(name) {
  let state = `${process.env.SEED ?? 1} ${name}`;
  function below(limit) {
    state = createHash("sha256").update(state).digest();
    return state.readBigUInt64LE() % BigInt(limit);
  }
  const pick = (choices) => choices[below(choices.length)];
  const number = () => pick([pick(EDGES), below(16), below(2n << below(64)), below(MAX)]);
  const numbers = (make = number) => times(1n + below(6), make);
  return { below, pick, number, numbers };
}

/** `numbers` in each form that can hold them. */
function forms(numbers) {
  const fit = (limit) => numbers.every((number) => number < limit);
  const mixed = numbers.map((number) => (number < 2 ** 53 ? Number(number) : number));
  return [
    Object.freeze([...numbers]),
    Object.freeze(mixed),
    BigUint64Array.from([7n, ...numbers, 7n]).subarray(1, -1),
    ...(fit(2 ** 63) ? [BigInt64Array.from(numbers)] : []),
    ...(fit(2 ** 53) ? [Float64Array.from(mixed)] : []),
    ...(fit(2 ** 8) ? [Uint8Array.from(mixed)] : []),
  ];
}

/** Asserts that `call` gives `expected` on every form of `numbers`, and changes none. */
function agree(call, numbers, expected) {
  for (const form of forms(numbers)) {
    assert.deepEqual({ form, answer: call(form) }, { form, answer: expected });
    assert.deepEqual(Array.from(form, BigInt), numbers);
  }
}

const table = cli(["table", "export", "--format", "csv"])
  .trim()
  .split("\n")
  .slice(1)
  .map((row) => row.split(","))
  .map(([mask, board, winner, modulus, plies]) => ({
    mask: Number(mask),
    board: board.match(/\d+/g)?.map(BigInt) ?? [],
    lost: winner === "Second",
    modulus: BigInt(modulus),
    plies: Number(plies),
  }));

test("Modulo Nim: verdicts, winning moves and what they leave", () => {
  const { below, pick, number, numbers } = dice("modulo");
  const kinds = [
    () => [...numbers(), number() | 1n],
    () => [...numbers(() => number() & ~3n), 4n],
    () => numbers(() => pick([0n, 1n, 2n, 4n, 8n])),
    () => numbers(() => 12n * below(17)),
  ];
  const boards = [[], [MAX], [12n, 24n], ...times(2000, () => pick(kinds)())];
  solve("modulo", boards).forEach(({ winner, modulus, after, defence }, index) => {
    const board = boards[index];
    agree(modulo.firstWins, board, winner === "First");
    agree(modulo.winningMove, board, modulus && BigInt(modulus));
    if (modulus) agree((form) => modulo.after(form, BigInt(modulus)), board, after.map(BigInt));
    if (defence) agree(modulo.stallingMove, board, BigInt(defence.modulus));
  });
});

test("Modulo Nim: the table's plies and defences", () => {
  assert.equal(table.length, 2 ** 16);
  for (const { mask, board, lost, modulus, plies } of table) {
    assert.equal(modulo.plies(mask), plies);
    if (lost) agree(modulo.stallingMove, board, modulus);
  }
});

test("Modulo Nim: any modulus leaves the remainders, or is illegal", () => {
  const { number, numbers } = dice("after");
  for (const [board, modulus] of times(500, () => [numbers(), number()])) {
    const legal = modulus > 0n && board.some((each) => each >= modulus);
    const expected = legal ? board.map((each) => each % modulus) : null;
    agree((form) => modulo.after(form, modulus), board, expected);
  }
});

test("Modulo Nim: past the table, there is a stalling move but no verdict", () => {
  const lost = [15000n, 24000n];
  const stall = (form) => modulo.after(form, modulo.stallingMove(form));
  agree(stall, lost, computersMove("modulo", lost));
  for (const largest of [1200000000000000024n, 2n ** 63n + 16n, MAX - 3n]) {
    agree(modulo.stallingMove, [largest], largest - 12n);
    assert.throws(() => modulo.firstWins([largest]), PastTable);
    assert.throws(() => modulo.winningMove([largest]), PastTable);
    assert.throws(() => modulo.count([largest], 7), PastTable);
  }
  assert.throws(() => modulo.firstWins(lost), { name: "PastTable", stack: /^PastTable: / });
  agree(modulo.stallingMove, [0n, 0n], null);
});

test("Modulo Nim: counts", () => {
  const { below, pick, number, numbers } = dice("count");
  const kinds = [
    () => numbers(() => 1n + below(203)),
    () => [...numbers(() => number() || 1n), 1n + below(11)],
  ];
  for (const bounds of [[], ...times(40, () => pick(kinds)())]) {
    const exact = BigInt(cli(["modulo", "count", `[${bounds}]`]));
    for (const m of [1n, 2n ** 31n, 2n ** 32n - 1n, 1n + below(2n ** 32n - 1n)]) {
      agree((form) => modulo.count(form, m), bounds, Number(exact % m));
      assert.equal(modulo.count(bounds, Number(m)), Number(exact % m));
    }
  }
});

for (const k of [1n, 2n, 3n, 2n ** 32n + 1n, 2n ** 63n, MAX]) {
  test(`Moore's Nim with k = ${k}: verdicts, moves and columns`, () => {
    const { numbers } = dice(`moore ${k}`);
    // Almost every random position is won, so the lost ones come from winning moves.
    const random = [[], [MAX, MAX], ...times(200, () => numbers())];
    const lost = random.map((heaps) => moore.winningMove(heaps, k) ?? heaps);
    const positions = [...random, ...lost];
    solve("moore", positions, "-k", k).forEach(({ winner, after }, index) => {
      const heaps = positions[index];
      agree((form) => moore.firstWins(form, k), heaps, winner === "First");
      agree((form) => moore.winningMove(form, k), heaps, after && after.map(BigInt));
      if (after) agree((form) => moore.check(heaps, k, form), after.map(BigInt), 0);

      const ones = times(64, (_, bit) =>
        heaps.reduce((sum, heap) => sum + ((heap >> BigInt(bit)) & 1n), 0n),
      );
      const excess = ones.map((count) => count % (k + 1n));
      agree((form) => moore.columns(form, k), heaps, { ones, excess });
      assert.equal(excess.some(Boolean), winner === "First");
    });
    for (const heaps of lost.slice(0, 15)) {
      const expected = heaps.some(Boolean) ? computersMove("moore", heaps, "-k", k) : null;
      agree((form) => moore.stallingMove(form, k), heaps, expected);
    }
  });
}

test("Moore's Nim: a move is legal exactly when `play` takes it", () => {
  const { below, pick, number, numbers } = dice("check");
  const seen = new Set();
  for (const before of times(80, () => numbers(() => number() || MAX))) {
    const k = 1n + below(2);
    const after = before.map((heap) => pick([heap, heap, heap, heap - 1n, below(heap), number()]));
    const said = cli(["moore", "play", "-k", k, `[${before}]`], `[${after}]\n`);
    const why = said.match(/not a move: (.*)/)?.[1];
    const fault = !why ? 0 : /grows/.test(why) ? 3 : /not 0/.test(why) ? 1 : 2;
    agree((form) => moore.check(form, k, after), before, fault);
    seen.add(fault);
  }
  assert.equal(seen.size, 4);
});

const TAKING_A_LIST = [
  modulo.firstWins,
  modulo.winningMove,
  modulo.stallingMove,
  (list) => modulo.count(list, 7),
  (list) => modulo.after(list, 1),
  (list) => moore.firstWins(list, 1),
  (list) => moore.winningMove(list, 1),
  (list) => moore.stallingMove(list, 1),
  (list) => moore.columns(list, 1),
  (list) => moore.check(list, 1, [0, 0]),
  (list) => moore.check([9, 9], 1, list),
];

/** Each place for an integer, with its least and its greatest value. */
const TAKING_AN_INTEGER = [
  ...TAKING_A_LIST.map((call) => [(value) => call([5n, value]), 0n, MAX]),
  [(m) => modulo.count([5], m), 1n, 2n ** 32n - 1n],
  [(modulus) => modulo.after([5], modulus), 0n, MAX],
  [modulo.plies, 0n, 2n ** 16n - 1n],
  [(k) => moore.firstWins([5], k), 1n, MAX],
  [(k) => moore.winningMove([5], k), 1n, MAX],
  [(k) => moore.stallingMove([5], k), 1n, MAX],
  [(k) => moore.columns([5], k), 1n, MAX],
  [(k) => moore.check([5], k, [4]), 1n, MAX],
];

test("an integer that does not fit throws, and so does any other value", () => {
  for (const [call, least, most] of TAKING_AN_INTEGER) {
    assert.deepEqual(call(Number(least)), call(least));
    call(most);
    for (const value of [least - 1n, -1, most + 1n, 2n ** 64n + 1n])
      assert.throws(() => call(value), RangeError, `${call} took ${value}`);
    for (const value of [1.5, 2 ** 53, NaN, Infinity, "1", true, null, undefined, [1n], {}])
      assert.throws(() => call(value), TypeError, `${call} took ${value}`);
  }
  assert.throws(() => modulo.count(Array(5).fill(200n), 1e10), /m must be from 1 to 2\^32-1/);
});

test("only an array or a typed array is a list", () => {
  const buffer = new ArrayBuffer(16);
  const others = [12n, "12", null, undefined, new Set([1n]), buffer, new DataView(buffer)];
  for (const call of TAKING_A_LIST) {
    for (const value of [...others, { length: 0 }, Array(2)])
      assert.throws(() => call(value), TypeError);
    assert.throws(() => call(BigInt64Array.of(5n, -1n)), RangeError);
  }
  for (const after of [[2n], [2n, 3n, 0n]])
    assert.throws(() => moore.check([3n, 3n], 1n, after), RangeError);
});

test("an answer outlasts later calls, also those that grow the memory", () => {
  const after = moore.winningMove([3, 4, 5], 2);
  const many = new BigUint64Array(200_001).fill(MAX);
  assert.deepEqual(moore.winningMove(many, 1), [0n, ...many.subarray(1)]);
  assert.deepEqual(after, [3n, 3n, 3n]);
});

/** What `load` returns, and the module's memory. */
async function loadWithMemory(t, source) {
  const instantiate = t.mock.method(WebAssembly, "instantiate");
  const solver = await load(source);
  const { exports } = await instantiate.mock.calls[0].result;
  return { ...solver, memory: exports.memory };
}

test("short lists need no second page of memory", async (t) => {
  const { modulo, memory } = await loadWithMemory(t, bytes);
  assert.equal(modulo.count(Array(200).fill(200), 998244353), 90647667);
  assert.equal(memory.buffer.byteLength, 65536);
});

test("a stack overflow traps, and leaves the table as it was", async (t) => {
  const stack = 64;
  const cramped = build({ ...process.env, RUSTFLAGS: `-Clink-arg=-zstack-size=${stack}` });
  const { modulo, memory } = await loadWithMemory(t, cramped);
  const bounds = Array(20).fill(200);
  // This writes the same list to the memory as the count will, and needs next to no stack.
  modulo.after(bounds, 0);
  const before = memory.buffer.slice(stack);
  assert.throws(() => modulo.count(bounds, 7), /RuntimeError: memory access out of bounds/);
  assert.deepEqual(memory.buffer.slice(stack), before);
});

test("load takes bytes, a compiled module or a response, or a promise of one", async () => {
  const buffer = new Uint8Array(bytes).buffer;
  const compiled = new WebAssembly.Module(bytes);
  for (const source of [buffer, compiled, new Response(bytes), WebAssembly.compile(bytes)])
    assert.equal((await load(source)).modulo.count([5, 10], 100), 47);
  await assert.rejects(load(new Response(bytes, { status: 404 })), /status 404/);
  await assert.rejects(load("nimsolve.wasm"), TypeError);
  await assert.rejects(load(), /load needs the module/);
});

test("a call that the module lacks is named", async () => {
  // A module that exports one page of memory, and nothing else.
  const bare = await load(
    Buffer.from("\0asm\x01\0\0\0\x05\x03\x01\0\x01\x07\x0a\x01\x06memory\x02\0"),
  );
  assert.throws(() => bare.modulo.plies(3), /built without the feature for nimsolve_table_plies/);
});
