// Solves ARC134 E through the WebAssembly module: node judge.mjs [MODULE.wasm] < INPUT
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";

import { load } from "./nimsolve.mjs";

const { modulo } = await load(process.argv[2] && readFileSync(process.argv[2]));
const [, ...bounds] = (await text(process.stdin)).trim().split(/\s+/).map(BigInt);
console.log(`${modulo.count(bounds, 998244353)}`);
