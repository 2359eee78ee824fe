// Elements and nets. Text only ever becomes text nodes, never markup.

const SIDE = 30;
const NET_PLACES = { U: [1, 0], L: [0, 1], F: [1, 1], R: [2, 1], B: [3, 1], D: [1, 2] };
const FACE_NAMES = { U: "up", L: "left", F: "front", R: "right", B: "back", D: "down" };
// Places on a grid of three by three, for each number.
const PIPS = { 1: [4], 2: [2, 6], 3: [2, 4, 6], 4: [0, 2, 6, 8], 5: [0, 2, 4, 6, 8], 6: [0, 2, 3, 5, 6, 8] };

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

export function html(tag, attributes, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

function svg(tag, attributes, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function marks(label, x, y) {
  if (!PIPS[label]) return [svg("text", { x, y }, label)];
  const pip = (place) => ({ cx: x + 8 * ((place % 3) - 1), cy: y + 8 * (Math.floor(place / 3) - 1), r: 2.9 });
  return PIPS[label].map((place) => svg("circle", pip(place)));
}

// Digits are drawn as pips, and letters in the colour of their place in `palette`.
export function net(labels, layout, palette = "") {
  const faces = [...layout].flatMap((face, i) => {
    const [x, y] = NET_PLACES[face].map((place) => place * SIDE + 1);
    const rank = palette.indexOf(labels[i]);
    const square = svg("rect", { x, y, width: SIDE, height: SIDE, rx: 3, class: rank < 0 ? "" : `rank-${rank}` });
    return [square, ...marks(labels[i], x + SIDE / 2, y + SIDE / 2)];
  });
  const spoken = [...layout].map((face, i) => `${FACE_NAMES[face]} ${labels[i]}`).join(", ");
  const viewBox = `0 0 ${4 * SIDE + 2} ${3 * SIDE + 2}`;
  return svg("svg", { class: "net", viewBox, role: "img", "aria-label": spoken }, ...faces);
}

export function figure(labels, layout, palette) {
  return html("figure", {}, net(labels, layout, palette), html("figcaption", {}, html("code", {}, labels)));
}
