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
function resultParts({ message, quote, match, standardIn, dice }) {
  const parts = [html("p", {}, message)];
  if (standardIn) {
    const button = html("button", { type: "button" }, `Read it in ${standardIn}`);
    button.addEventListener("click", () => {
      layoutMenu.value = standardIn;
      applyMenus();
      layoutMenu.focus();
    });
    parts[0].append(" ", button);
  }
  if (quote) {
    const pieces = quote.map(({ text, marked }) => (marked ? html("mark", {}, text) : text));
    parts.push(html("p", {}, html("code", {}, ...pieces)));
  }
  if (match) parts.push(figures(match.cubes, match.layout, match.palette));
  if (dice) parts.push(figures(dice, layoutMenu.value));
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

/** A menu changes the current step of the history, and adds none. */
function applyMenus() {
  writeAddress({ layout: layoutMenu.value, colors: colorsMenu.value, answers: answersMenu.value }, false);
  render();
}

/** The steps of the history are new answers, and jumps. Half-typed text never gets there. */
function applyText() {
  const { isFault, message } = currentAnswer();
  const isNew = message !== lookUp(readAddress().q, layoutMenu.value).message;
  if (!isFault) writeAddress({ q: field.value, at: "" }, isNew);
  render(isFault);
}

/** @param {string} id */
function jumpTo(id) {
  writeAddress({ at: id }, true);
  reveal(id);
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
  const isFiltered = !q && (colors || answers);
  if (at && document.getElementById(at)?.hidden === false) return reveal(at);
  if (isFiltered) return reveal("visions");
  // Tab goes on from here, and not from the row of another step.
  byId("search").focus({ preventScroll: true });
  scrollTo(0, 0);
  if (q) revealResult();
}

/** @param {Event} event */
function goToRow(event) {
  event.preventDefault();
  const id = currentAnswer().match?.id;
  if (id && byId(id).hidden) colorsMenu.value = answersMenu.value = "";
  applyMenus();
  if (id) jumpTo(id);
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
  jumpTo(id);
  if (id === field.id) field.select();
}

/** @param {HTMLButtonElement} example */
function tryExample({ value, dataset }) {
  field.value = dataset.die ? reordered(dataset.die, DIE_LAYOUT, layoutMenu.value) : value;
  applyText();
  revealResult();
}

byId("legend").prepend(net(DIE_LAYOUT, DIE_LAYOUT));
for (const [layout, problem] of Object.entries(MENU_LAYOUTS)) {
  layoutMenu.add(new Option(`${layout}: ${problem}`, layout));
}
drawCards();
// An old offset would be wrong, since lists that were opened since have moved the rows.
history.scrollRestoration = "manual";
restoreFromAddress();

window.addEventListener("popstate", restoreFromAddress);
document.addEventListener("click", followLink);
field.addEventListener("input", applyText);
byId("find").addEventListener("submit", goToRow);
for (const menu of [layoutMenu, colorsMenu, answersMenu]) menu.addEventListener("change", applyMenus);
for (const example of byId("examples").querySelectorAll("button")) {
  example.addEventListener("click", () => tryExample(example));
}
