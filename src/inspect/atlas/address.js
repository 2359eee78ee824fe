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
 * Changes some of the address's values, either as a new step in the browser's history or in place.
 * @param {Partial<View>} changes
 * @param {boolean} isStep
 */
export function writeAddress(changes, isStep) {
  const view = { ...readAddress(), ...changes };
  const values = { ...view, q: view.q.trim(), layout: view.layout === DIE_LAYOUT ? "" : view.layout };
  const fields = new URLSearchParams(Object.entries(values).filter(([, value]) => value));
  const fragment = `${fields}`.replace(/^at=/, "");
  if (fragment !== location.hash.slice(1)) history[isStep ? "pushState" : "replaceState"](null, "", `#${fragment}`);
}
