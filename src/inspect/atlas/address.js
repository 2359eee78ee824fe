// Keeps the view in the address's fragment, such as `#q=162534&layout=RLBFUD`.

import { DIE_LAYOUT } from "./tables.js";
import { sorted } from "./words.js";

/**
 * @typedef {object} View
 * @property {string} q The typed text.
 * @property {string} layout
 * @property {string} colors
 * @property {string} answers
 * @property {string} at The id of the section or row to scroll to.
 */

/**
 * The view that the address describes. A value that is missing or invalid gets its default.
 * @returns {View}
 */
export function readAddress() {
  const fragment = location.hash.slice(1);
  // A plain link, such as `#class-7`, names only a place.
  const fields = new URLSearchParams(fragment.includes("=") ? fragment : `at=${fragment}`);
  const layout = fields.get("layout")?.toUpperCase() ?? "";
  return {
    // The text field would drop line breaks, and so join words.
    q: fields.get("q")?.replace(/[\r\n]/g, " ") ?? "",
    layout: sorted(layout) === sorted(DIE_LAYOUT) ? layout : DIE_LAYOUT,
    colors: fields.get("colors")?.match(/^[1-6]$/)?.[0] ?? "",
    answers: fields.get("answers")?.match(/^[12]$/)?.[0] ?? "",
    at: fields.get("at") ?? "",
  };
}

/**
 * Adds a step to the browser's history. The next step overwrites a draft, so that Back skips
 * half-typed text.
 * @param {View} view
 * @param {boolean} isDraft
 */
export function writeAddress(view, isDraft) {
  const values = { ...view, q: view.q.trim(), layout: view.layout === DIE_LAYOUT ? "" : view.layout };
  const fields = new URLSearchParams(Object.entries(values).filter(([, value]) => value));
  const fragment = `${fields}`.replace(/^at=/, "");
  if (history.state?.isDraft) history.replaceState({ isDraft }, "", `#${fragment}`);
  else if (fragment !== location.hash.slice(1)) history.pushState({ isDraft }, "", `#${fragment}`);
}
