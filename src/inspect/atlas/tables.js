// The tables inside the page, and the orders in which faces are written.

/** @typedef {{ labeling: string, class: number }} LabelingRow */
/** @typedef {{ class: number, representative: string, mirror: number, handedness: string | null }} ClassRow */
/** @typedef {{ row: number, vision: string, colors: number, colorings: string[] }} VisionRow */

/** @param {string} name */
const table = (name) => JSON.parse(document.getElementById(`${name}-table`)?.textContent ?? "");

/** @type {LabelingRow[]} */
export const labelings = table("labelings");
/** @type {ClassRow[]} */
export const classes = table("classes");
/** @type {VisionRow[]} */
export const visions = table("visions");

// How the tables write a die, a coloured cube and its colours.
export const DIE_LAYOUT = "LRUFDB";
export const COLORING_LAYOUT = "UFRBLD";
export const RANKS = "ABCDEF";

/**
 * The layouts on the menu, and the problems that use them.
 * @type {Record<string, string>}
 */
export const MENU_LAYOUTS = {
  LRUFDB: "schemes (Timus 1015)",
  RLBFUD: "handedness (Sicily 1128)",
  UFRLBD: "Aizu’s dice problems",
};

/** @type {Record<string, string>} */
export const FACE_NAMES = { U: "up", L: "left", F: "front", R: "right", B: "back", D: "down" };

/** @param {string} layout */
export const spelledOut = (layout) => `${layout} (${[...layout].map((face) => FACE_NAMES[face]).join(", ")})`;

/**
 * The same cube, with its faces written in another order.
 * @param {string} labels
 * @param {string} from
 * @param {string} to
 */
export const reordered = (labels, from, to) => [...to].map((face) => labels[from.indexOf(face)]).join("");
