// Checks real answers through the WebAssembly module: node host.mjs [MODULE.wasm]
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { load } from "./nimsolve.mjs";

const { modulo, moore } = await load(process.argv[2] && readFileSync(process.argv[2]));

const PRIME = 998244353;
assert.equal(modulo.count(Array(20).fill(200n), PRIME), 273710435);

let losing = 0;
for (let mask = 0; mask < 65536; mask++) {
  const board = Array.from({ length: 16 }, (_, i) => BigInt(((mask >> i) & 1) * 12 * (i + 1)));
  losing += modulo.firstWins(board) ? 0 : 1;
}
assert.equal(losing, 265);
assert.equal(modulo.winningMove([12n, 24n, 36n]), 36n);

// These would go wrong if a number or a count of heaps were cut to 32 bits.
assert.throws(() => modulo.firstWins([12n, (12n << 32n) + 24n]), RangeError);
assert.throws(() => modulo.count([200n, (12n << 32n) + 200n], PRIME), RangeError);
assert.deepEqual(moore.winningMove([2n ** 63n, 7n], 2n ** 32n), [0n, 0n]);
assert.equal(moore.firstWins([1n, 1n], 2n ** 32n + 1n), true);

assert.deepEqual(moore.winningMove([3n, 4n, 5n], 2n), [3n, 3n, 3n]);
assert.equal(moore.firstWins(Array(30000).fill(2n ** 64n - 1n), 2n), false);
console.log("wasm: the answers are right");
