// Holds a program that prints the table, as `table export --format csv` does, to
// snapshots/losing_sets.snap, which Lean proves: node check-table.mjs NAME COMMAND...
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";

const TWELVES = Array.from({ length: 16 }, (_, bit) => 12 * (bit + 1));

/** The longest defence of each lost set, by its members in ascending order. */
const defences = new Map([
  // By the closed form, no other set with a number that 12 does not divide is lost.
  ["1", { modulus: 1, plies: 1 }],
  ["2", { modulus: 1, plies: 1 }],
  ["4, 8", { modulus: 3, plies: 3 }],
]);
const snapshot = readFileSync(new URL("../../snapshots/losing_sets.snap", import.meta.url), "utf8");
for (const [, set, plies, m] of snapshot.matchAll(/^\{(.*)\} lasts (\d+) plies with m = (\d+)$/gm))
  defences.set(set, { modulus: Number(m), plies: Number(plies) });

const inLostSets = new Set([...defences.keys()].flatMap((set) => set.split(", ").map(Number)));

/** The smallest modulus that leaves a lost set with the fewest plies. */
function fastestWin(board) {
  let best = { modulus: "no win", plies: Infinity };
  for (let modulus = 1; modulus <= board.at(-1); modulus++) {
    // Most moves leave a number that is in no lost set, and this is the quick way to see it.
    if (board.some((number) => number % modulus && !inLostSets.has(number % modulus))) continue;
    const left = new Set(board.map((number) => number % modulus).filter(Boolean));
    const defence = defences.get([...left].sort((a, b) => a - b).join(", "));
    if (defence && defence.plies + 1 < best.plies) best = { modulus, plies: defence.plies + 1 };
  }
  return best;
}

function* provedRows() {
  yield "mask,board,winner,modulus,plies";
  yield "0,,First,,0";
  for (let mask = 1; mask < 2 ** 16; mask++) {
    const board = TWELVES.filter((_, bit) => (mask >> bit) & 1);
    const defence = defences.get(board.join(", "));
    const { modulus, plies } = defence ?? fastestWin(board);
    yield `${mask},${board.join(" ")},${defence ? "Second" : "First"},${modulus},${plies}`;
  }
}

const [name, command, ...args] = process.argv.slice(2);
const program = spawn(command, args, { stdio: ["ignore", "pipe", "inherit"] });
const ended = once(program, "close");

function fail(fault) {
  console.error(`${name} ${fault}`);
  program.kill();
  process.exit(1);
}

const proved = provedRows();
for await (const row of createInterface({ input: program.stdout })) {
  const { value = "no more rows" } = proved.next();
  if (row !== value) fail(`gives "${row}", but the snapshot gives "${value}"`);
}
const [status] = await ended;
if (status !== 0 || !proved.next().done) fail("failed, or stopped before the last set");
console.log(`${name}: all 65536 sets are right`);
