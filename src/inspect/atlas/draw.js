// Elements and nets. Text only ever becomes text nodes, never markup.

import { FACE_NAMES } from "./tables.js";

/** @typedef {Record<string, string | number>} Attributes */
/** @typedef {Node | string} Child */

const SIDE = 30;
/** @type {Record<string, number[]>} */
const NET_PLACES = { U: [1, 0], L: [0, 1], F: [1, 1], R: [2, 1], B: [3, 1], D: [1, 2] };
/**
 * Each number's pips, as places on a grid of three by three.
 * @type {Record<string, number[]>}
 */
const PIPS = { 1: [4], 2: [2, 6], 3: [2, 4, 6], 4: [0, 2, 6, 8], 5: [0, 2, 4, 6, 8], 6: [0, 2, 3, 5, 6, 8] };

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Leaves equal text alone, since a screen reader announces every write to a live region.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @type {<E extends Element>(element: E, attributes: Attributes, children: Child[]) => E} */
const filled = (element, attributes, children) => {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
};

/** @type {(tag: string, attributes: Attributes, ...children: Child[]) => HTMLElement} */
export const html = (tag, attributes, ...children) => filled(document.createElement(tag), attributes, children);

/** @type {(tag: string, attributes: Attributes, ...children: Child[]) => SVGElement} */
const svg = (tag, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * A digit as pips, or a letter as itself, centred on `x` and `y`.
 * @param {string} label
 * @param {number} x
 * @param {number} y
 */
function faceLabel(label, x, y) {
  if (!PIPS[label]) return [svg("text", { x, y }, label)];
  return PIPS[label].map((place) =>
    svg("circle", { cx: x + 8 * ((place % 3) - 1), cy: y + 8 * (Math.floor(place / 3) - 1), r: 2.9 }),
  );
}

/**
 * A cube, unfolded. A letter's place in `palette` decides its colour.
 * @param {string} labels
 * @param {string} layout
 */
export function net(labels, layout, palette = "") {
  const faces = [...layout].flatMap((face, i) => {
    const [x, y] = NET_PLACES[face].map((place) => place * SIDE + 1);
    const rank = palette.indexOf(labels[i]);
    const square = svg("rect", { x, y, width: SIDE, height: SIDE, rx: 3, class: rank < 0 ? "" : `rank-${rank}` });
    return [square, ...faceLabel(labels[i], x + SIDE / 2, y + SIDE / 2)];
  });
  const spoken = [...layout].map((face, i) => `${FACE_NAMES[face]} ${labels[i]}`).join(", ");
  const viewBox = `0 0 ${4 * SIDE + 2} ${3 * SIDE + 2}`;
  return svg("svg", { class: "net", viewBox, role: "img", "aria-label": spoken }, ...faces);
}

/**
 * A net with its labels as the caption.
 * @param {string} labels
 * @param {string} layout
 */
export function figure(labels, layout, palette = "") {
  return html("figure", {}, net(labels, layout, palette), html("figcaption", {}, html("code", {}, labels)));
}

/**
 * Nets side by side.
 * @param {string[]} cubes
 * @param {string} layout
 */
export function figures(cubes, layout, palette = "") {
  return html("div", { class: "cubes" }, ...cubes.map((cube) => figure(cube, layout, palette)));
}
