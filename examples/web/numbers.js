// Reads the numbers that a visitor types or links to.

const LARGEST = 2n ** 64n - 1n;
const LONGEST_LIST = 200;
const LONGEST_QUOTE = 24;

/** Something that the visitor asked for and cannot have. The message is for them. */
export class Refusal extends Error {}

/**
 * The result of `action`, or the refusal that it throws.
 * @template T
 * @param {() => T} action
 */
export function attempt(action) {
  try {
    return action();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** @param {string} text */
function quote(text) {
  const characters = [...text];
  const more = characters.length > LONGEST_QUOTE ? "…" : "";
  return `“${characters.slice(0, LONGEST_QUOTE).join("")}${more}”`;
}

/** The number that `text` holds, or null. @param {string} text */
export const numberIn = (text) => (/^\s*\d+\s*$/.test(text) ? BigInt(text) : null);

/** @param {string} text */
export function readNumber(text) {
  const number = numberIn(text);
  if (number === null) throw new Refusal(`${quote(text)} is not a whole number in plain digits.`);
  if (number > LARGEST) throw new Refusal(`${quote(text)} is too large. The limit is ${LARGEST}.`);
  return number;
}

/**
 * Reads `3 4 5`, `3, 4, 5` or `{3, 4, 5}`, and refuses what could be digits in groups of three.
 * @param {string} text
 */
export function readList(text) {
  const whole = text.trim();
  if (/^[1-9]\d{0,2}(,\d{3})+$/.test(whole))
    throw new Refusal(
      `${quote(whole)} could be one number or several. Drop the commas, or use spaces.`,
    );
  const inner = /^(\[.*\]|\{.*\}|\(.*\))$/.test(whole) ? whole.slice(1, -1).trim() : whole;
  if (!inner) throw new Refusal("Give some numbers, with spaces between them, such as 3 4 5.");
  const words = inner.split(/[ \t]*,[ \t]*|[ \t]+/);
  if (words.length > LONGEST_LIST)
    throw new Refusal(`This page takes at most ${LONGEST_LIST} numbers.`);
  return words.map((word) => {
    if (!word) throw new Refusal("Each comma needs a number on both sides.");
    if (/^0\d+$/.test(word))
      throw new Refusal(`${quote(word)} starts with a zero. Write each number in one piece.`);
    return readNumber(word);
  });
}

/** @type {(number: bigint, low: bigint, high: bigint) => bigint} */
export const clamp = (number, low, high) => (number < low ? low : number > high ? high : number);

/** @type {(low: number, high: number) => bigint} */
export const random = (low, high) => BigInt(low + Math.floor(Math.random() * (high - low + 1)));
