// From typed text to a row of the tables, or to the reason why there is none.

export const DIE_LAYOUT = "LRUFDB";
export const COLORING_LAYOUT = "UFRBLD";
export const RANKS = "ABCDEF";

const table = (name) => JSON.parse(document.getElementById(`${name}-table`).textContent);
export const [labelings, classes, visions] = ["labelings", "classes", "visions"].map(table);

const quoted = (text) => `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;
const countOf = (items, wanted) => [...items].filter((item) => item === wanted).length;
const sorted = (letters) => [...letters].sort().join("");

// Returns a `message`. If there is a row, also its element's `id`, and `cubes` to draw.
export function lookUp(text, layout) {
  const words = text.split(/[\s,;"]+/).filter(Boolean);
  const joined = words.join("");
  if (/^[0-9]+$/.test(joined)) return lookUpDie(joined, layout);
  if (/^[A-Za-z]+$/.test(joined)) return lookUpVision(words);
  return { message: `${quoted(text.trim())} is neither a die, which is all digits, nor a vision, which is all letters.` };
}

function lookUpDie(digits, layout) {
  if (digits.length !== 6) return { message: `A die has 6 digits, and this has ${digits.length}.` };
  const labeling = [...DIE_LAYOUT].map((face) => digits[layout.indexOf(face)]).join("");
  const row = labelings.find((row) => row.labeling === labeling);
  if (!row) {
    const missing = [..."123456"].filter((digit) => !digits.includes(digit));
    return { message: `A die has each of 1 to 6 once, and this has no ${missing.join(" and no ")}.` };
  }
  const { mirror, handedness } = classes[row.class];
  const kind = handedness ? `a standard, ${handedness}-handed die` : "not a standard die";
  return {
    message: `${digits} is in class ${row.class}: ${kind}. Its mirror image is in class ${mirror}.`,
    id: `class-${row.class}`,
    cubes: [{ labels: digits, layout }],
  };
}

function lookUpVision(typed) {
  const odd = typed.find((word) => word.length !== 5);
  if (odd) return { message: `A word has 5 letters, and ${quoted(odd)} has ${odd.length}.` };
  if (typed.length !== 6) return { message: `A vision has 6 words, and this has ${typed.length}.` };
  const letters = typed.join("");
  const mixed = [...letters].find((letter) => letter > "Z" && letters.includes(letter.toUpperCase()));
  if (mixed) return { message: `Write either ${mixed.toUpperCase()} or ${mixed}, not both.` };

  const words = typed.map((word) => word.toUpperCase());
  const palette = sorted(new Set(words.map((word) => word[0])));
  const ranked = words.map((word) => [...word].map((color) => RANKS[palette.indexOf(color)] ?? "?"));
  const signature = ranked.map(([own, ...seen]) => own + sorted(seen)).sort().join(" ");
  const row = visions.find((row) => row.vision === signature);
  if (!row) return { message: `Impossible: ${contradiction(words)}.` };

  const cubes = row.colorings.map((cube) => cube.replace(/./g, (rank) => palette[RANKS.indexOf(rank)]));
  const fit = cubes.length === 1 ? "One cube fits" : "Two mirror images fit";
  return {
    message: `${fit}: ${cubes.join(" and ")}. The signature is ${signature}, in row ${row.row}.`,
    id: `vision-${row.row}`,
    cubes: cubes.map((labels) => ({ labels, layout: COLORING_LAYOUT, palette })),
  };
}

// The reasons of the library's `Contradiction`, in the same words.
function contradiction(words) {
  const faces = words.map((word) => word[0]);
  for (const [index, [own, ...neighbours]] of words.entries()) {
    for (const color of neighbours) {
      const [seen, available] = [countOf(neighbours, color), countOf(faces, color) - (color === own)];
      const others = ["no other face is", "only 1 other face is"][available] ?? `only ${available} other faces are`;
      if (!faces.includes(color)) return `word ${index + 1} sees ${color}, which is no face's colour`;
      if (seen > available) return `word ${index + 1} sees ${color} on ${seen} of its sides, but ${others} ${color}`;
    }
  }
  const hiddenFrom = (word) => faces.find((color) => countOf(word, color) < countOf(faces, color));
  const unpaired = words.map((word, index) => ({ index, own: word[0], hidden: hiddenFrom(word) }));
  for (;;) {
    const { index, own, hidden } = unpaired.shift();
    const partner = unpaired.findIndex((other) => other.own === hidden && other.hidden === own);
    if (partner < 0) {
      return `word ${index + 1} needs ${hidden} opposite its ${own}, but no word is left that needs ${own} opposite its ${hidden}`;
    }
    unpaired.splice(partner, 1);
  }
}
