// Loads the solver and starts each part of the page.
import { load } from "../embed/nimsolve.mjs";
import { followAddress } from "./address.js";
import { find } from "./dom.js";
import { Match } from "./match.js";
import { moduloGame } from "./modulo.js";
import { mooreGame } from "./moore.js";
import { exploreTable } from "./table.js";

/** @typedef {Awaited<ReturnType<typeof load>>} Solver */

/** @param {string} id */
const part = (id) => find(document, `#${id}`, HTMLElement);

const response = await fetch("../embed/nimsolve.wasm");
if (!response.ok) throw new Error(`${response.url}: status ${response.status}`);
const solver = await load(await response.arrayBuffer());

const modulo = new Match(part("modulo"), moduloGame(part("modulo"), solver.modulo));
const moore = new Match(part("moore"), mooreGame(part("moore"), solver.moore));
const table = exploreTable(part("table"), solver.modulo, (numbers) => modulo.goTo({ numbers }));
document.body.classList.add("ready");
followAddress({ modulo, moore, table });
