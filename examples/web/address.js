// Keeps each game's position in the address, as in #modulo=12,24,36&moore=3,4,5&k=2.
//
// The moves that led there go in the history entry's state, which a reload, Back and Forward bring
// back, and a link does not.

/** @import { Match } from "./match.js" */

/** The text that the address gives for each name. */
function readAddress() {
  // A part with no value, such as #moore, is only a place on the page.
  const parts = location.hash
    .slice(1)
    .split("&")
    .filter((part) => part.includes("="));
  // Here a comma always separates numbers, and never groups thousands.
  const spaced = parts.join("&").replace(/,|%2C/gi, ", ");
  return Object.fromEntries(new URLSearchParams(spaced));
}

/** @param {Record<string, Match<any>>} matches By the name that each has in the address. */
export function followAddress(matches) {
  const named = Object.entries(matches);

  /**
   * @param {Match<any>} latest It goes first, so that a link opens at the game last played.
   * @param {"pushState" | "replaceState"} method
   */
  function save(latest, method) {
    const parts = [...new Set([latest, ...Object.values(matches)])]
      .flatMap((match) => Object.entries(match.fields))
      .map(([name, numbers]) => `${name}=${numbers.join(",")}`);
    const state = Object.fromEntries(named.map(([name, match]) => [name, match.games]));
    history[method](state, "", `#${parts.join("&")}`);
  }

  /** The game that the address names first, if any. */
  function first() {
    const names = location.hash
      .slice(1)
      .split("&")
      .map((part) => part.split("=")[0]);
    return names
      .filter((name) => Object.hasOwn(matches, name))
      .map((name) => matches[name])
      .at(0);
  }

  /** Goes back to the games of a history entry that this page has saved, and says if it is one. */
  function resume() {
    const isSaved = named.every(([name]) => history.state?.[name]);
    if (isSaved) for (const [name, match] of named) match.resume(history.state[name]);
    return isSaved;
  }

  function open() {
    const texts = readAddress();
    /** @type {Match<any>[]} */
    const refused = [];
    for (const [name, match] of named)
      if (!match.open(name in texts ? texts : null)) refused.push(match);
    // An address with a fault stays as it is, to be mended.
    if (refused.length > 0) return refused[0].reveal();

    first()?.reveal();
    save(first() ?? named[0][1], "replaceState");
  }

  for (const [, match] of named)
    match.onchange = (isOtherGame) => save(match, isOtherGame ? "pushState" : "replaceState");
  // This also fires when the address is edited, or a link changes only its hash.
  addEventListener("popstate", () => resume() || open());
  // The games appear too late for the browser to scroll back to them after a reload.
  if (resume()) first()?.reveal();
  else open();
}
