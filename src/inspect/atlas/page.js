// Fills the page, and keeps it in step with its controls and its address.

import { readAddress, writeAddress } from "./address.js";
import { captionDice, drawCards, filterVisions, markMatch } from "./cards.js";
import { byId, figures, html, net, setText } from "./draw.js";
import { lookUp } from "./lookup.js";
import { DIE_LAYOUT, MENU_LAYOUTS, reordered } from "./tables.js";

const TITLE = document.title;
const field = /** @type {HTMLInputElement} */ (byId("query"));
const [layoutMenu, colorsMenu, answersMenu] = ["layout", "colors", "answers"].map(
  (id) => /** @type {HTMLSelectElement} */ (byId(id)),
);

const currentAnswer = () => lookUp(field.value, layoutMenu.value);

/** @param {import("./lookup.js").Answer} answer */
function resultParts({ message, quote, match, standardIn }) {
  const parts = [html("p", {}, message)];
  if (standardIn) {
    const button = html("button", { type: "button" }, `Read it in ${standardIn}`);
    button.addEventListener("click", () => {
      layoutMenu.value = standardIn;
      navigate();
      layoutMenu.focus();
    });
    parts[0].append(" ", button);
  }
  if (quote) {
    const pieces = quote.map(({ text, marked }) => (marked ? html("mark", {}, text) : text));
    parts.push(html("p", {}, html("code", {}, ...pieces)));
  }
  if (match) parts.push(figures(match.cubes, match.layout, match.palette));
  return parts;
}

/** Brings the page in step with its controls. A screen reader is told nothing about a draft. */
function render(isDraft = false) {
  const answer = currentAnswer();
  const typed = field.value.trim();
  document.title = typed && !answer.isFault ? `${typed} · ${TITLE}` : TITLE;
  byId("result").replaceChildren(...resultParts(answer));
  setText(byId("announcement"), typed && !isDraft ? answer.message : "");
  captionDice(layoutMenu.value);
  filterVisions(colorsMenu.value, answersMenu.value);
  markMatch(answer.match);
}

/** Records the controls and the place `at` in the address, and renders them. */
function navigate(at = "", isDraft = false) {
  const view = { q: field.value, layout: layoutMenu.value, colors: colorsMenu.value, answers: answersMenu.value, at };
  writeAddress(view, isDraft);
  render(isDraft);
}

/**
 * Scrolls to a section or a row, and on to the user's cube if it is in that row.
 * @param {string} id
 */
function reveal(id) {
  const place = document.getElementById(id);
  const yours = place?.matches(".found") ? place.querySelector(".yours") : null;
  yours?.closest("details")?.setAttribute("open", "");
  place?.focus({ preventScroll: true });
  place?.scrollIntoView();
  yours?.scrollIntoView({ block: "nearest" });
}

function revealResult() {
  byId("search").scrollIntoView({ block: "nearest" });
  byId("result").scrollIntoView({ block: "nearest" });
}

function restoreFromAddress() {
  const { q, layout, colors, answers, at } = readAddress();
  // A link may use any layout, as the program's `--layout` does.
  if (![...layoutMenu.options].some((option) => option.value === layout)) layoutMenu.add(new Option(layout));
  [field.value, layoutMenu.value, colorsMenu.value, answersMenu.value] = [q, layout, colors, answers];
  render();
  if (at) reveal(at);
  else if (q) revealResult();
}

/** @param {Event} event */
function goToRow(event) {
  event.preventDefault();
  const id = currentAnswer().match?.id;
  if (id && byId(id).hidden) colorsMenu.value = answersMenu.value = "";
  navigate(id);
  if (id) reveal(id);
  else revealResult();
}

/**
 * Follows a link within the page, keeping the look-up and the filter.
 * @param {MouseEvent} event
 */
function followLink(event) {
  const link = event.target;
  if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const id = link.hash.slice(1);
  navigate(id);
  reveal(id);
  if (id === field.id) field.select();
}

/** @param {HTMLButtonElement} example */
function tryExample({ value, dataset }) {
  field.value = dataset.die ? reordered(dataset.die, DIE_LAYOUT, layoutMenu.value) : value;
  navigate();
  revealResult();
}

byId("legend").prepend(net(DIE_LAYOUT, DIE_LAYOUT));
for (const [layout, problem] of Object.entries(MENU_LAYOUTS)) {
  layoutMenu.add(new Option(`${layout}: ${problem}`, layout));
}
drawCards();
restoreFromAddress();

window.addEventListener("popstate", restoreFromAddress);
document.addEventListener("click", followLink);
byId("find").addEventListener("input", () => navigate("", currentAnswer().isFault));
byId("find").addEventListener("submit", goToRow);
byId("filters").addEventListener("change", () => navigate("visions"));
for (const example of byId("examples").querySelectorAll("button")) {
  example.addEventListener("click", () => tryExample(example));
}
