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
  const details = html("details", { name }, summary, html("div", { class: "labelings" }, ...members));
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
 * Marks the row that was found, and shows the user's own cube in it.
 * @param {import("./lookup.js").Match} [match]
 */
export function markMatch(match) {
  document.querySelector(".note")?.remove();
  for (const marked of document.querySelectorAll(".found, .yours")) marked.classList.remove("found", "yours");
  if (!match) return;
  const card = byId(match.id);
  card.classList.add("found");
  const back = html("a", { href: "#search" }, "Find another");
  const note = html("div", { class: "note" }, html("p", {}, match.note, " ", back));
  if (match.labeling) {
    card.querySelector(".labelings")?.prepend(note);
    card.querySelector(`.labelings [data-labeling="${match.labeling}"]`)?.classList.add("yours");
  } else {
    note.append(figures(match.cubes, match.layout, match.palette));
    note.classList.add("yours");
    card.append(note);
  }
}
