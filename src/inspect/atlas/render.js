// Puts a view on the screen: its controls, its answer, its cards and its links.

import { addressOf, readAddress } from "./address.js";
import { captionDice, filterVisions, markMatch, wordsOf } from "./cards.js";
import { byId, figures, html, setText } from "./draw.js";
import { lookUp } from "./lookup.js";

/**
 * @param {import("./address.js").View} view
 * @param {boolean} isEditing A screen reader hears of no fault meanwhile.
 */
export function render(view, isEditing) {
  setControls(view);
  const answer = lookUp(view.q, view.layout);
  const typed = view.q.trim();
  byId("result").replaceChildren(...resultParts(answer));
  setText(byId("announcement"), typed && !(isEditing && answer.isFault) ? answer.message : "");
  captionDice(view.layout);
  filterVisions(view.colors, view.answers);
  markMatch(answer);
  // A link that is copied or opened in another tab has nothing but its address.
  for (const link of document.links) link.href = addressOf({ ...view, at: readAddress(link.hash).at });
}

/** @param {import("./address.js").View} view */
function setControls({ at, ...values }) {
  // A link may use any layout, as the program's `--layout` does.
  const isOnMenu = byId("layout").querySelector(`[value="${values.layout}"]`);
  if (!isOnMenu) byId("layout").append(new Option(values.layout, values.layout));
  for (const [name, value] of Object.entries(values)) {
    const control = /** @type {HTMLInputElement} */ (document.getElementsByName(name)[0]);
    // Even an equal value would interrupt a phone's keyboard in the middle of a word.
    if (control.value !== value) control.value = value;
  }
}

/** @param {import("./lookup.js").Answer} answer */
function resultParts(answer) {
  const { quote, match } = answer;
  const parts = [html("p", {}, ...wordsOf(answer))];
  if (quote) {
    const pieces = quote.map(({ text, marked }) => (marked ? html("mark", {}, text) : text));
    parts.push(html("p", {}, html("code", {}, ...pieces)));
  }
  if (match) parts.push(figures(match.cubes, match.layout, match.palette));
  return parts;
}
