// Keeps each game's position in the address, as in #modulo=12,24,36&moore=3,4,5&k=2.
//
// The moves that led there go in the history entry's state, which a reload, Back and Forward bring
// back, and a link does not. The two games share one history, so an entry also has an id for each,
// which changes when another game is begun. Back and Forward leave alone the one whose id stays.

/** @import { Match } from "./match.js" */

const addressParts = () => location.hash.slice(1).split("&");

/** The text that the address gives for each name. */
function readAddress() {
  // A part with no value, such as #moore, is only a place on the page.
  const parts = addressParts().filter((part) => part.includes("="));
  // Here a comma always separates numbers, and never groups thousands.
  const spaced = parts.join("&").replace(/,|%2C/gi, ", ");
  return Object.fromEntries(new URLSearchParams(spaced));
}

/**
 * @param {Record<string, Match<any>>} matches By the name that each has in the address.
 * @param {Record<string, {reveal: () => void}>} others The parts of the page that have no position.
 */
export function followAddress(matches, others) {
  const places = { ...matches, ...others };
  const named = Object.entries(matches);
  /** @type {Record<string, number>} The present id of each match, by name. */
  const ids = {};
  /** The games as they last stood under each id. An earlier entry lacks the rounds played since. */
  const latest = new Map();
  /** @type {Match<any>[]} The matches for which the address has a position that cannot be played. */
  const refused = [];

  /** The part of the page that the address names first. */
  function first() {
    const names = addressParts().map((part) => part.split("=")[0]);
    return names.find((name) => Object.hasOwn(places, name));
  }

  /**
   * @param {"pushState" | "replaceState"} method
   * @param {string} place It goes first, so that a link opens there.
   */
  function save(method, place = first() ?? named[0][0]) {
    const parts = [...new Set([place, ...Object.keys(matches)])].flatMap((name) =>
      name in matches
        ? Object.entries(matches[name].fields).map(([key, list]) => `${key}=${list.join(",")}`)
        : name,
    );
    const state = named.map(([name, { games }]) => [name, { id: ids[name], games }]);
    for (const [name, { games }] of named) latest.set(ids[name], games);
    history[method](Object.fromEntries(state), "", `#${parts.join("&")}`);
  }

  /** Goes back to the games of a history entry that this page has saved, and says if it is one. */
  function resume() {
    if (!named.every(([name]) => history.state?.[name]?.games)) return false;
    for (const [name, match] of named) {
      const { id, games } = history.state[name];
      if (id !== ids[name]) match.resume(latest.get(id) ?? games);
      ids[name] = id;
    }
    save("replaceState");
    return true;
  }

  function reveal() {
    const name = first();
    if (name) places[name].reveal();
  }

  function open() {
    const texts = readAddress();
    for (const [name, match] of named) {
      const before = match.games;
      if (!match.open(name in texts ? texts : null)) refused.push(match);
      if (match.games !== before) ids[name] = Math.random();
    }
    // An address with a fault stays as it is, to be mended.
    if (refused.length > 0) return refused[0].reveal();
    reveal();
    save("replaceState");
  }

  for (const [name, match] of named)
    match.onchange = (isOtherGame) => {
      if (isOtherGame) ids[name] = Math.random();
      save(isOtherGame ? "pushState" : "replaceState", name);
    };
  // This also fires when the address is edited, or a link changes only its hash.
  addEventListener("popstate", () => {
    for (const match of refused.splice(0)) match.dismiss();
    if (!resume()) open();
  });
  // The games appear too late for the browser to scroll back to them after a reload.
  if (resume()) reveal();
  else open();
}
