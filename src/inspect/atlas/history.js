// The history is a list of steps, whose look-ups are never written again, and then at most one draft,
// which takes whatever is no new look-up. Only a draft has a `history.state`.

import { addressOf, readAddress } from "./address.js";
import { parse } from "./parse.js";

/** @typedef {"jump" | "editing" | "erasing" | "scrolling"} Cause */

const TITLE = document.title;

/** @type {(view: import("./address.js").View, cause: Cause) => void} */
export function record(view, cause) {
  writeAddress(view, cause);
  // A title goes to the current entry, so this must follow the push.
  document.title = subjectOf(view) ? `${view.q.trim()} · ${TITLE}` : TITLE;
}

/** @type {typeof record} */
function writeAddress(view, cause) {
  const before = readAddress();
  const movesOn = view.q !== before.q || view.layout !== before.layout || (cause === "jump" && view.at !== before.at);
  if (!movesOn) return history.replaceState(history.state, "", addressOf(view));
  const subject = subjectOf(view);
  const lastStep = history.state?.lastStep ?? subjectOf(before);
  // Erasing a pair passes through one of its dice.
  const isRepeat = cause === "erasing" ? lastStep.includes(subject) : lastStep === subject;
  const state = subject && !isRepeat ? null : { lastStep };
  history[history.state ? "replaceState" : "pushState"](state, "", addressOf(view));
}

/**
 * What is looked up, however it is spelled. It is empty for a text that has a fault.
 * @param {import("./address.js").View} view
 */
function subjectOf({ q, layout }) {
  const parsed = parse(q);
  if ("dice" in parsed) return parsed.dice.map((die) => `${die} in ${layout}`).join(" and ");
  return "words" in parsed ? parsed.words.join(" ") : "";
}
