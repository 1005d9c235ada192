// Reads the numbers that a visitor types or links to.

const LARGEST = 2n ** 64n - 1n;
const LONGEST_LIST = 200;
const LONGEST_QUOTE = 24;

/** What may stand between thousands: a comma, or a no-break, thin or other typographic space. */
const GROUPING = "[,\u00a0\u2000-\u200a\u202f\u205f]";
const THOUSANDS = new RegExp(`^[1-9]\\d{0,2}(${GROUPING}\\d{3})+$`);
/** A stretch of a list that has no other kind of gap. */
const PART = new RegExp(`[^,\\s]+(${GROUPING}[^,\\s]+)*`, "g");
const SPACES = /\p{White_Space}+/u;
const INVISIBLE = /[\p{Control}\p{Default_Ignorable_Code_Point}]/gu;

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

/** Names what cannot be seen, so that a refused text never looks valid. @param {string} text */
function quote(text) {
  const characters = [...text];
  const more = characters.length > LONGEST_QUOTE ? "…" : "";
  const start = characters.slice(0, LONGEST_QUOTE).join("");
  return `“${start.replace(INVISIBLE, codePoint)}${more}”`;
}

/** @param {string} character */
const codePoint = (character) =>
  `<U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}>`;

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
 * Reads `3 4 5`, `3, 4, 5` or `{3, 4, 5}`. As the command line does, it refuses a mix of spaces and
 * commas, and a part that could be one number with its thousands grouped, unless that part is the
 * whole list and stands in brackets.
 * @param {string} text
 */
export function readList(text) {
  const whole = text.trim();
  const inBrackets = /^(\[.*\]|\{.*\}|\(.*\))$/.test(whole);
  const inner = inBrackets ? whole.slice(1, -1).trim() : whole;
  if (!inner) throw new Refusal("Give some numbers, with spaces between them, such as 3 4 5.");

  const grouped = inner.match(PART)?.find((part) => THOUSANDS.test(part));
  if (grouped && !(inBrackets && grouped === inner)) {
    const ways = "Write a number in one piece, and put a plain space between numbers.";
    throw new Refusal(`${quote(grouped)} could be one number or several. ${ways}`);
  }

  const words = inner.split(inner.includes(",") ? "," : SPACES).map((word) => word.trim());
  if (words.some((word) => SPACES.test(word)))
    throw new Refusal("Separate all the numbers in one way: with spaces, or with commas.");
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
