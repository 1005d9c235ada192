// Loads the solver and starts each part of the page.
import { load } from "../embed/nimsolve.mjs";
import { find } from "./dom.js";
import { playModulo } from "./modulo.js";
import { playMoore } from "./moore.js";
import { exploreTable } from "./table.js";

/** @typedef {Awaited<ReturnType<typeof load>>} Solver */

/** @param {string} id */
const part = (id) => find(document, `#${id}`, HTMLElement);

try {
  const response = await fetch("../embed/nimsolve.wasm");
  const { modulo, moore } = await load(await response.arrayBuffer());
  const startModulo = playModulo(part("modulo"), modulo);
  playMoore(part("moore"), moore);
  exploreTable(part("table"), modulo, (board) => {
    startModulo(board);
    part("modulus").focus();
  });
} catch (error) {
  part("failure").textContent = `The solver did not load: ${error}`;
}
