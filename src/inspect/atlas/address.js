// A view, written as the address's fragment, such as `#q=162534&layout=RLBFUD`.

import { DIE_LAYOUT } from "./tables.js";
import { sorted } from "./words.js";

/**
 * What is on the screen. `q` is the typed text, and `at` the id of a section or a row.
 * @typedef {{ q: string, layout: string, colors: string, answers: string, at: string }} View
 */

/** @param {Omit<View, "at">} view */
const defaultPlace = ({ q, colors, answers }) => (!q && (colors || answers) ? "visions" : "search");

/** The view that an address describes. A value that is missing or invalid gets its default. */
export function readAddress(hash = location.hash) {
  const fragment = hash.slice(1);
  // A plain link, such as `#class-7`, names only a place.
  const fields = new URLSearchParams(fragment.includes("=") ? fragment : `at=${fragment}`);
  const layout = fields.get("layout")?.toUpperCase() ?? "";
  const controls = {
    // The text field would drop line breaks, and so join words.
    q: fields.get("q")?.replace(/[\r\n]/g, " ") ?? "",
    layout: sorted(layout) === sorted(DIE_LAYOUT) ? layout : DIE_LAYOUT,
    colors: fields.get("colors")?.match(/^[1-6]$/)?.[0] ?? "",
    answers: fields.get("answers")?.match(/^[12]$/)?.[0] ?? "",
  };
  return { ...controls, at: document.getElementById(fields.get("at") ?? "")?.id ?? defaultPlace(controls) };
}

/** @param {View} view */
export function addressOf(view) {
  const layout = view.layout === DIE_LAYOUT ? "" : view.layout;
  const at = view.at === defaultPlace(view) ? "" : view.at;
  const fields = Object.entries({ ...view, layout, at }).filter(([, value]) => value);
  return `#${new URLSearchParams(fields)}`.replace(/^#at=/, "#");
}
