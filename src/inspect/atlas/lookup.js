// From typed text to an answer: a row of the tables, or the reason why there is none.

import { parse } from "./parse.js";
import { reasonFor } from "./reason.js";
import { COLORING_LAYOUT, classes, DIE_LAYOUT, labelings, MENU_LAYOUTS, RANKS } from "./tables.js";
import { reordered, spelledOut, visions } from "./tables.js";
import { listed, sorted } from "./words.js";

/**
 * @typedef {object} Answer
 * @property {string} message
 * @property {boolean} [isFault] The text is not a whole die or vision.
 * @property {import("./parse.js").Piece[]} [quote]
 * @property {Match} [match]
 * @property {string[]} [dice] Two that are compared.
 * @property {string} [standardIn] Another layout, in which the same digits are a standard die.
 */

/**
 * @typedef {object} Match The row that was found, and the user's own cubes.
 * @property {string} id The row's card.
 * @property {string} note How the card relates to what was typed.
 * @property {string[]} cubes
 * @property {string} layout
 * @property {string} [palette] A vision's colours, by rank.
 * @property {string} [labeling] A die, as the tables write it.
 */

/**
 * @param {string} text
 * @param {string} layout
 * @returns {Answer}
 */
export function lookUp(text, layout) {
  const parsed = parse(text);
  if ("fault" in parsed) return { message: parsed.fault, quote: parsed.quote, isFault: true };
  if ("words" in parsed) return lookUpVision(parsed.words);
  return parsed.dice.length === 1 ? lookUpDie(parsed.dice[0], layout) : compareDice(parsed.dice, layout);
}

/**
 * In the words of `cubetab explain`.
 * @param {string[]} dice
 * @param {string} layout
 * @returns {Answer}
 */
function compareDice(dice, layout) {
  const numbers = dice.map((die) => classOf(die, layout).class);
  const [first, second] = dice.map((die) => reordered(die, layout, "LRUDFB"));
  const opposite = (digit = "", die = "") => die[die.indexOf(digit) ^ 1];
  const odd = [..."123456"].find((digit) => opposite(digit, first) !== opposite(digit, second));
  let relation = "mirror images, and no rotation turns one into the other";
  if (numbers[0] === numbers[1]) relation = "the same die: a rotation turns one into the other";
  if (odd) relation = `different: opposite ${odd}, the first has ${opposite(odd, first)} and the second ${opposite(odd, second)}`;
  return { message: `In the order ${spelledOut(layout)}, ${listed(dice)} are ${relation}. Classes: ${listed(numbers)}.`, dice };
}

/**
 * @param {string} digits
 * @param {string} layout
 */
function classOf(digits, layout) {
  const labeling = reordered(digits, layout, DIE_LAYOUT);
  const [row] = labelings.filter((row) => row.labeling === labeling);
  return classes[row.class];
}

/**
 * @param {string} digits
 * @param {string} layout
 * @returns {Answer}
 */
function lookUpDie(digits, layout) {
  const { class: number, mirror, handedness } = classOf(digits, layout);
  const kind = handedness ? `a standard, ${handedness}-handed die` : "not a standard die";
  const verdict = `In the order ${spelledOut(layout)}, ${digits} is in class ${number}: ${kind}.`;
  const standardIn = Object.keys(MENU_LAYOUTS).find((other) => !handedness && classOf(digits, other).handedness);
  const hint = standardIn
    ? ` The same digits would be standard in ${standardIn}, the order of ${MENU_LAYOUTS[standardIn]}.`
    : "";
  return {
    message: `${verdict} Its mirror image is in class ${mirror}.${hint}`,
    standardIn,
    match: {
      id: `class-${number}`,
      note: `Your ${digits}, in the order ${layout}, is in class ${number}: ${kind}.`,
      cubes: [digits],
      layout,
      labeling: reordered(digits, layout, DIE_LAYOUT),
    },
  };
}

/**
 * @param {string[]} words
 * @returns {Answer}
 */
function lookUpVision(words) {
  const palette = sorted(new Set(words.map((word) => word[0])));
  const ranked = words.map((word) => [...word].map((color) => RANKS[palette.indexOf(color)] ?? "?"));
  const signature = ranked.map(([own, ...seen]) => own + sorted(seen)).sort().join(" ");
  const row = visions.find((row) => row.vision === signature);
  if (!row) {
    const { rule, text, places } = reasonFor(words);
    const quote = words.flatMap((word, place) => [{ text: word, marked: places.includes(place) }, { text: " " }]);
    return { message: `Impossible: ${text}. Rule: ${rule}.`, quote };
  }

  const cubes = row.colorings.map((cube) => cube.replace(/./g, (rank) => palette[RANKS.indexOf(rank)]));
  const fit = cubes.length === 1 ? "One cube fits" : "Two mirror images fit";
  const key = listed([...palette].map((color, rank) => `${RANKS[rank]} is your ${color}`));
  return {
    message:
      `${fit}: ${listed(cubes)}, in the order ${spelledOut(COLORING_LAYOUT)}. ` +
      `The signature is ${signature}, in row ${row.row}, where ${key}.`,
    match: { id: `vision-${row.row}`, note: `Here ${key}.`, cubes, layout: COLORING_LAYOUT, palette },
  };
}
