// Keeps what the page shows in the address, as in #modulo=12,24,36&moore=3,4,5&k=2&table=12,24.
//
// The page adds no history entry. The moves that led to each position go in the state of the
// present one, which a reload or a return to the page brings back, and a link does not.

/**
 * A part of the page that has a place in the address.
 * @typedef {object} Part
 * @property {Record<string, bigint[]>} fields What it puts in the address, by name.
 * @property {unknown} [games] What it keeps that the address does not hold.
 * @property {(texts: Record<string, string> | null, games?: any) => boolean} open Shows what the
 *   address has for it, if anything, with the games that were kept. False if that is refused.
 * @property {() => void} reveal Scrolls to it.
 * @property {() => void} onchange It calls this after each change.
 */

const addressItems = () => location.hash.slice(1).split("&");

/** The text that the address gives for each name. */
function readAddress() {
  // An item with no value, such as #moore, is only a place on the page.
  const items = addressItems().filter((item) => item.includes("="));
  // Here a comma always separates numbers, and never groups thousands.
  const spaced = items.join("&").replace(/,|%2C/gi, ", ");
  return Object.fromEntries(new URLSearchParams(spaced));
}

/** @param {Record<string, Part>} parts By the name that each has in the address. */
export function followAddress(parts) {
  const names = Object.keys(parts);

  /** @param {string} first The part that a link opens at. */
  function addressFrom(first) {
    const fields = [...new Set([first, ...names])].flatMap((name) =>
      Object.entries(parts[name].fields),
    );
    return `#${fields.map(([key, list]) => `${key}=${list.join(",")}`).join("&")}`;
  }

  /** @param {string} address */
  function save(address) {
    const games = Object.fromEntries(names.map((name) => [name, parts[name].games]));
    history.replaceState({ games }, "", address);
  }

  function open() {
    const [texts, games] = [readAddress(), history.state?.games];
    const [refused] = names.filter(
      (name) => !parts[name].open(name in texts ? texts : null, games?.[name]),
    );
    const first = addressItems()
      .map((item) => item.split("=")[0])
      .find((name) => names.includes(name));
    // An address with a fault stays as it is, to be mended.
    save(refused ? location.hash : addressFrom(first ?? names[0]));
    // The parts appear too late for the browser to scroll to them.
    const shown = refused ?? first;
    if (shown) parts[shown].reveal();
  }

  for (const name of names) parts[name].onchange = () => save(addressFrom(name));
  // This fires when the address is edited, or a link changes only its hash.
  addEventListener("popstate", open);
  open();
}
