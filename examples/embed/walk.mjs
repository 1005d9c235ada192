// Prints the table through the WebAssembly module, as `nimsolve table export --format csv` does:
// node walk.mjs [MODULE.wasm]
import { readFileSync } from "node:fs";

import { load } from "./nimsolve.mjs";

const { modulo } = await load(process.argv[2] && readFileSync(process.argv[2]));

const TWELVES = Array.from({ length: 16 }, (_, bit) => 12 * (bit + 1));
const rows = ["mask,board,winner,modulus,plies"];
for (let mask = 0; mask < 2 ** 16; mask++) {
  const board = TWELVES.filter((_, bit) => (mask >> bit) & 1);
  const [won, move] = [modulo.firstWins(board), modulo.winningMove(board)];
  const play = won
    ? ["First", move]
    : [move === null ? "Second" : "neither won nor lost", modulo.stallingMove(board)];
  rows.push([mask, board.join(" "), ...play, modulo.plies(mask)].join());
}
console.log(rows.join("\n"));
