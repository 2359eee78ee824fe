// Why no cube fits a vision, in the words of `cubetab explain`.

import { countOf, listed, sorted } from "./words.js";

/** @typedef {{ rule: string, text: string, places: number[] }} Reason `places` are the named words, from 0. */

/** @param {string[]} words A vision that has no row. */
export const reasonFor = (words) => unseeableNeighbour(words) ?? unpairedWords(words);

/**
 * @param {string[]} words
 * @returns {Reason | undefined}
 */
function unseeableNeighbour(words) {
  const rule = "the words' first letters are the six faces, and each sees four of the others";
  const faces = words.map((word) => word[0]);
  for (const [place, [own, ...neighbours]] of words.entries()) {
    for (const color of neighbours) {
      const seen = countOf(neighbours, color);
      const available = countOf(faces, color) - Number(color === own);
      if (seen <= available) continue;
      const others = ["no other face is", "only 1 other face is"][available] ?? `only ${available} other faces are`;
      const text = faces.includes(color)
        ? `word ${place + 1} sees ${color} on ${seen} of its sides, but ${others} ${color}`
        : `word ${place + 1} sees ${color}, which is no face's colour`;
      return { rule, text, places: [place] };
    }
  }
  return undefined;
}

/**
 * @param {string[]} words
 * @returns {Reason}
 */
function unpairedWords(words) {
  const { own, hidden, seen } = leftOver(words);
  const places = [...words.keys()].filter((place) => sorted(words[place].slice(1)) === seen);
  const numbers = listed(places.map((place) => place + 1));
  const rule = "opposite faces see the same four neighbours";
  if (places.length === 1) {
    return { rule, places, text: `only word ${numbers} sees ${seen}, so no face can lie opposite it` };
  }
  const obstacle =
    places.length % 2 === 1
      ? "and an odd number of words cannot form pairs"
      : `which leaves ${own} opposite ${hidden}, but more of them start with ${own} than with ${hidden}`;
  return { rule, places, text: `only words ${numbers} see ${seen}, ${obstacle}` };
}

/**
 * Pairs opposite faces, and returns the first that has no partner.
 * @param {string[]} words
 */
function leftOver(words) {
  const colors = words.map((word) => word[0]);
  const unpaired = words.map((word) => ({
    own: word[0],
    seen: sorted(word.slice(1)),
    hidden: colors.find((color) => countOf(word, color) < countOf(colors, color)),
  }));
  for (;;) {
    const [face] = unpaired.splice(0, 1);
    const partner = unpaired.findIndex((other) => other.own === face.hidden && other.hidden === face.own);
    if (partner < 0) return face;
    unpaired.splice(partner, 1);
  }
}
