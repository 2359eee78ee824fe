// The cards of the classes and the signatures, and what a look-up or a filter changes in them.

import { byId, figure, figures, html, setText } from "./draw.js";
import { COLORING_LAYOUT, classes, DIE_LAYOUT, labelings, RANKS, reordered, spelledOut, visions } from "./tables.js";
import { counted } from "./words.js";

export function drawCards() {
  byId("pairs").append(...classes.filter((row) => row.class < row.mirror).map(pairCard));
  byId("signatures").append(...visions.map(visionCard));
}

/** @param {import("./tables.js").ClassRow} row */
function pairCard(row) {
  const attributes = { class: row.handedness ? "card pair standard" : "card pair" };
  return html("div", attributes, classCard(row), classCard(classes[row.mirror]));
}

/** @param {import("./tables.js").ClassRow} row */
function classCard({ class: number, representative, mirror, handedness }) {
  const members = labelings.filter((row) => row.class === number).map((row) => dieFigure(row.labeling));
  const summary = html("summary", {}, counted(members.length, "labeling"));
  // A list is as wide as its pair's card. The shared name lets only one of the two be open.
  const name = `pair-${Math.min(number, mirror)}`;
  const list = html("div", { class: "labelings" }, html("h4", {}, `The labelings of class ${number}`), ...members);
  const details = html("details", { name }, summary, list);
  const badge = handedness ? html("span", { class: "badge" }, `★ standard, ${handedness}-handed`) : "";
  const title = html("h3", {}, `Class ${number}`);
  const attributes = { class: "die-class", id: `class-${number}`, tabindex: -1 };
  return html("article", attributes, title, dieFigure(representative), badge, details);
}

/** @param {string} labeling */
function dieFigure(labeling) {
  const drawn = figure(labeling, DIE_LAYOUT);
  drawn.dataset.labeling = labeling;
  return drawn;
}

/** @param {import("./tables.js").VisionRow} row */
function visionCard({ row, vision, colors, colorings }) {
  const facts = `Row ${row} · ${counted(colors, "colour")}`;
  const title = html("h3", {}, html("span", {}, facts), html("code", {}, vision));
  const attributes = { class: "card signature", id: `vision-${row}`, tabindex: -1 };
  return html("article", attributes, title, figures(colorings, COLORING_LAYOUT, RANKS));
}

/**
 * Writes every die's caption in the order that the user types in.
 * @param {string} layout
 */
export function captionDice(layout) {
  setText(byId("caption-order"), spelledOut(layout));
  for (const caption of byId("pairs").querySelectorAll("code")) {
    const labeling = caption.closest("figure")?.dataset.labeling ?? "";
    setText(caption, reordered(labeling, DIE_LAYOUT, layout));
  }
}

/**
 * @param {string} colors The number of colours, or "" for any.
 * @param {string} answers The number of cubes, or "" for any.
 */
export function filterVisions(colors, answers) {
  const shown = visions.filter(
    (row) => ["", `${row.colors}`].includes(colors) && ["", `${row.colorings.length}`].includes(answers),
  );
  for (const row of visions) byId(`vision-${row.row}`).hidden = !shown.includes(row);
  setText(byId("shown"), `${shown.length} of ${visions.length} signatures`);
}

/**
 * An answer's message, in which each "class 7" leads to its card, and its offer of another order.
 * @param {import("./lookup.js").Answer} answer
 */
export function wordsOf({ message, standardIn }) {
  const pieces = message.split(/(class \d+)/);
  const words = pieces.map((piece, i) => (i % 2 ? html("a", { href: `#${piece.replace(" ", "-")}` }, piece) : piece));
  if (!standardIn) return words;
  return [...words, " ", html("button", { type: "button", "data-layout": standardIn }, `Read it in ${standardIn}`)];
}

/**
 * Marks the rows that were found. They repeat the answer, which Enter scrolls away from.
 * @param {import("./lookup.js").Answer} answer
 */
export function markMatch(answer) {
  for (const note of document.querySelectorAll(".note")) note.remove();
  for (const marked of document.querySelectorAll(".found, .yours")) marked.classList.remove("found", "yours");
  if (!answer.match) return;
  for (const id of new Set(answer.match.ids)) markCard(byId(id), answer.match, wordsOf(answer));
}

/**
 * @param {HTMLElement} card
 * @param {import("./lookup.js").Match} match
 * @param {import("./draw.js").Child[]} words
 */
function markCard(card, { cubes, layout, palette }, words) {
  card.classList.add("found");
  const back = html("a", { href: "#search" }, "Find another");
  const note = html("div", { class: "note" }, html("p", {}, ...words, " ", back));
  const list = card.querySelector(".labelings");
  if (list) {
    list.querySelector("h4")?.after(note);
    for (const die of cubes) {
      list.querySelector(`[data-labeling="${reordered(die, layout, DIE_LAYOUT)}"]`)?.classList.add("yours");
    }
  } else {
    note.append(figures(cubes, layout, palette));
    note.classList.add("yours");
    card.append(note);
  }
}
