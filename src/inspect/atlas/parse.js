// Reads typed text as a die or a vision, or names its first fault.

import { counted, countOf, listed } from "./words.js";

/** @typedef {{ text: string, marked?: boolean }} Piece A piece of the typed text, to show again. */
/** @typedef {{ fault: string, quote?: Piece[] }} Fault */

const WORD = /[^\s,;"]+/g;
const NOT_PLAIN = /[^\s,;"0-9A-Za-z]/u;
const INVISIBLE = /^[\p{Control}\p{Default_Ignorable_Code_Point}]/u;
const LONGEST_QUOTE = 40;
const PROMPT =
  "Type a die’s six numbers, in the order on the menu. Or type a painted cube’s vision: " +
  "a word for each face, made of its colour’s letter and then its four neighbours’.";
const CUBE =
  "A word of six letters is a cube, but this page takes the cube’s vision: " +
  "six words, each made of a face’s letter and then its four neighbours’.";
/** @type {Record<string, string>} */
const LOOKALIKES = { 0: "the letter O", 1: "the letter I", I: "the digit 1", l: "the digit 1" };

/**
 * @param {string} text
 * @returns {{ dice: string[], isRegrouped: boolean } | { words: string[] } | Fault}
 */
export function parse(text) {
  if (NOT_PLAIN.test(text)) return strangeCharacter(text, text.search(NOT_PLAIN));
  const words = text.match(WORD);
  if (!words) return { fault: PROMPT };
  if (isMeantAsVision(words)) return visionFault(text) ?? { words: words.map((word) => word.toUpperCase()) };
  const digits = words.join("");
  return dieFault(text, digits) ?? { dice: digits.match(/.{6}/g) ?? [], isRegrouped: straddlesDice(words) };
}

/**
 * Six words of five characters are a vision. In any other mixture, the rarer kind is taken for the slip.
 * @param {string[]} words
 */
function isMeantAsVision(words) {
  if (words.length === 6 && words.every((word) => word.length === 5)) return true;
  const characters = words.join("");
  if (!/[A-Za-z]/.test(characters)) return false;
  // No die has a 0, so it counts as the letter O.
  const digits = characters.replace(/[^1-9]/g, "");
  return digits.length < characters.length / 2;
}

/**
 * Whether there are gaps among the digits, but none where the second die starts.
 * @param {string[]} words
 */
function straddlesDice(words) {
  const ends = words.map((_, place) => words.slice(0, place + 1).join("").length);
  return words.length > 1 && !ends.includes(6);
}

/**
 * A fault, quoting the text before `index` and then `culprit`. That text is plain, so cutting it
 * splits no character.
 * @param {string} text
 * @param {number} index
 * @param {string} culprit
 * @param {string} fault
 * @returns {Fault}
 */
function faultAt(text, index, culprit, fault) {
  const before = index > LONGEST_QUOTE ? `…${text.slice(index - LONGEST_QUOTE, index)}` : text.slice(0, index);
  return { fault, quote: [{ text: before }, { text: culprit, marked: true }] };
}

/**
 * @param {string} text
 * @param {number} index
 * @param {string} complaint
 */
function wrongCharacter(text, index, complaint) {
  const character = text[index];
  const guess = LOOKALIKES[character] ? ` Did you mean ${LOOKALIKES[character]}?` : "";
  return faultAt(text, index, character, `Character ${index + 1} is ${complaint}.${guess}`);
}

/**
 * @param {string} text
 * @param {number} index
 */
function strangeCharacter(text, index) {
  const code = `U+${text.codePointAt(index)?.toString(16).toUpperCase().padStart(4, "0")}`;
  if (INVISIBLE.test(text.slice(index))) {
    return faultAt(text, index, `<${code}>`, `Character ${index + 1} is invisible (${code}). Delete it.`);
  }
  // An emoji or an accented letter may be several code points.
  const whole = /** @type {Intl.SegmentData} */ (new Intl.Segmenter().segment(text).containing(index));
  const plain = whole.segment.normalize("NFKC");
  const complaint = /^[0-9A-Za-z,;"]$/.test(plain)
    ? `only looks like “${plain}”. Type the plain one`
    : "is not a digit from 1 to 6 or a letter from A to Z";
  const fault = `Character ${whole.index + 1}, “${whole.segment}” (${code}), ${complaint}.`;
  return faultAt(text, whole.index, whole.segment, fault);
}

/**
 * @param {string} text
 * @param {string} digits
 * @returns {Fault | undefined}
 */
function dieFault(text, digits) {
  const letter = text.search(/[A-Za-z]/);
  if (letter >= 0) return wrongCharacter(text, letter, `the letter ${text[letter]}, but a die has only digits`);
  const digit = text.search(/[07-9]/);
  if (digit >= 0) {
    const fault = `${text[digit]} is out of range: a die has the digits 1 to 6.`;
    return faultAt(text, digit, text[digit], fault);
  }
  if (digits.length !== 6 && digits.length !== 12) {
    return { fault: `A die has 6 digits, and this has ${digits.length}. Two dice to compare have 12.` };
  }
  const die = digits.match(/.{6}/g)?.find((die) => new Set(die).size < 6);
  if (!die) return undefined;
  const missing = [..."123456"].filter((digit) => !die.includes(digit));
  const repeated = [..."123456"].filter((digit) => countOf(die, digit) > 1);
  return {
    fault: `A die has each of 1 to 6 once, but this repeats ${listed(repeated)}, and lacks ${listed(missing)}.`,
    quote: [...die].map((digit) => ({ text: digit, marked: repeated.includes(digit) })),
  };
}

/**
 * @param {string} text
 * @returns {Fault | undefined}
 */
function visionFault(text) {
  const digit = text.search(/[0-9]/);
  if (digit >= 0) return wrongCharacter(text, digit, `the digit ${text[digit]}, but a vision has only letters`);
  const words = [...text.matchAll(WORD)];
  if (words.length <= 2 && words.every(([word]) => word.length === 6)) return { fault: CUBE };
  for (const [place, { 0: word, index }] of words.entries()) {
    const fault = `Word ${place + 1} has ${counted(word.length, "letter")}, but needs 5.`;
    const shortened = word.length > LONGEST_QUOTE ? `${word.slice(0, LONGEST_QUOTE)}…` : word;
    if (word.length !== 5) return faultAt(text, index, shortened, fault);
  }
  if (words.length !== 6) return { fault: `A vision has 6 words, and this has ${words.length}.` };
  const small = text.match(/[a-z]/g)?.find((letter) => text.includes(letter.toUpperCase()));
  if (!small) return undefined;
  return faultAt(text, text.indexOf(small), small, `Write either ${small.toUpperCase()} or ${small}, not both.`);
}
