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
 * @property {string} [standardIn] Another layout, in which more of the dice are standard.
 */

/**
 * @typedef {object} Match The rows that were found, and the user's own cubes.
 * @property {string[]} ids The rows' cards: one for a vision, and one for each die.
 * @property {string[]} cubes
 * @property {string} layout
 * @property {string} [palette] A vision's colours, by rank.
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
  return lookUpDice(parsed.dice, layout, parsed.isRegrouped);
}

/**
 * @param {string[]} dice One, or two to compare.
 * @param {string} layout
 * @param {boolean} isRegrouped
 * @returns {Answer}
 */
function lookUpDice(dice, layout, isRegrouped) {
  const verdicts = dice.map((die) => verdictOn(die, layout));
  const warning = isRegrouped ? ["Check the gaps: none follows the sixth digit, where the first die ends."] : [];
  const relation = dice.length === 2 ? [`${listed(dice)} are ${relationOf(dice, layout)}.`] : [];
  const sentences = [...warning, `In the order ${spelledOut(layout)},`, ...relation, ...verdicts];
  if (dice.length === 1) sentences.push(`Its mirror image is in class ${classOf(dice[0], layout).mirror}.`);

  /** @param {string} order */
  const standardDice = (order) => dice.filter((die) => classOf(die, order).handedness);
  const better = Object.keys(MENU_LAYOUTS).filter((other) => standardDice(other).length > standardDice(layout).length);
  const standardIn = better.sort((a, b) => standardDice(b).length - standardDice(a).length).at(0);
  if (standardIn) {
    const standard = listed(standardDice(standardIn));
    sentences.push(`${standard} would be standard in ${standardIn}, the order of ${MENU_LAYOUTS[standardIn]}.`);
  }

  const ids = dice.map((die) => `class-${classOf(die, layout).class}`);
  return { message: sentences.join(" "), standardIn, match: { ids, cubes: dice, layout } };
}

/**
 * @param {string} die
 * @param {string} layout
 */
function verdictOn(die, layout) {
  const { class: number, handedness } = classOf(die, layout);
  const kind = handedness ? `a standard, ${handedness}-handed die` : "not a standard die";
  return `${die} is in class ${number}: ${kind}.`;
}

/**
 * How two dice are related, in the words of `cubetab explain`.
 * @param {string[]} dice
 * @param {string} layout
 */
function relationOf(dice, layout) {
  const [first, second] = dice;
  if (classOf(first, layout) === classOf(second, layout)) return "the same die: a rotation turns one into the other";
  for (const digit of "123456") {
    const [inFirst, inSecond] = dice.map((die) => opposite(digit, die, layout));
    if (inFirst !== inSecond) return `different: opposite ${digit}, the first has ${inFirst} and the second ${inSecond}`;
  }
  return "mirror images, and no rotation turns one into the other";
}

/**
 * @param {string} digit
 * @param {string} die
 * @param {string} layout
 */
function opposite(digit, die, layout) {
  const faces = reordered(die, layout, "LRUDFB");
  const oppositeFaces = reordered(die, layout, "RLDUBF");
  return oppositeFaces[faces.indexOf(digit)];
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
  const renamed = [...palette].flatMap((color, rank) => (color === RANKS[rank] ? [] : `${RANKS[rank]} is your ${color}`));
  const key = listed(renamed) || "the letters are your own";
  return {
    message:
      `${fit}: ${listed(cubes)}, in the order ${spelledOut(COLORING_LAYOUT)}. ` +
      `The signature is ${signature}, in row ${row.row}, where ${key}.`,
    match: { ids: [`vision-${row.row}`], cubes, layout: COLORING_LAYOUT, palette },
  };
}
