// Fills the page, and wires its controls.

import { figure, html, net } from "./draw.js";
import { COLORING_LAYOUT, classes, DIE_LAYOUT, labelings, lookUp, RANKS, visions } from "./lookup.js";

const byId = (id) => document.getElementById(id);
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

function classCard({ class: number, representative, handedness }) {
  const members = labelings.filter((row) => row.class === number);
  const list = html("div", { class: "labelings" });
  const details = html("details", {}, html("summary", {}, counted(members.length, "labeling")), list);
  const fill = () => list.append(...members.map((row) => figure(row.labeling, DIE_LAYOUT)));
  details.addEventListener("toggle", fill, { once: true });
  const badge = handedness ? html("span", { class: "badge" }, `★ standard, ${handedness}-handed`) : "";
  const title = html("h3", {}, `Class ${number}`);
  const attributes = { class: "die-class", id: `class-${number}`, tabindex: -1 };
  return html("article", attributes, title, figure(representative, DIE_LAYOUT), badge, details);
}

function pairCard(row) {
  const attributes = { class: row.handedness ? "card pair standard" : "card pair" };
  return html("div", attributes, classCard(row), classCard(classes[row.mirror]));
}

function visionCard({ row, vision, colors, colorings }) {
  const facts = `Row ${row} · ${counted(colors, "colour")} · ${counted(colorings.length, "cube")}`;
  const title = html("h3", {}, html("span", {}, facts), html("code", {}, vision));
  const cubes = html("div", { class: "cubes" }, ...colorings.map((cube) => figure(cube, COLORING_LAYOUT, RANKS)));
  return html("article", { class: "card signature", id: `vision-${row}`, tabindex: -1 }, title, cubes);
}

function filter() {
  const passes = (id, count) => ["", String(count)].includes(byId(id).value);
  const shown = visions.filter((row) => passes("colors", row.colors) && passes("answers", row.colorings.length));
  for (const row of visions) byId(`vision-${row.row}`).hidden = !shown.includes(row);
  byId("shown").textContent = `${shown.length} of ${visions.length} signatures`;
}

function answer() {
  document.querySelector(".found")?.classList.remove("found");
  byId("landing")?.remove();
  const text = byId("query").value;
  const found = text.trim() ? lookUp(text, byId("layout").value) : { message: "Type a die or a vision." };
  const cubes = (found.cubes ?? []).map(({ labels, layout, palette }) => figure(labels, layout, palette));
  byId("result").replaceChildren(html("p", {}, found.message), html("div", { class: "cubes" }, ...cubes));
  return found;
}

function goToRow(event) {
  event.preventDefault();
  const { id, message } = answer();
  if (!id) return;
  const card = byId(id);
  if (card.hidden) {
    byId("colors").value = byId("answers").value = "";
    filter();
  }
  card.classList.add("found");
  card.append(html("p", { id: "landing" }, message, " ", html("a", { href: "#query" }, "Find another")));
  card.focus({ preventScroll: true });
  card.scrollIntoView({ block: "center" });
}

byId("legend").prepend(net(DIE_LAYOUT, DIE_LAYOUT));
byId("pairs").append(...classes.filter((row) => row.class < row.mirror).map(pairCard));
byId("signatures").append(...visions.map(visionCard));
filter();

byId("filters").addEventListener("change", filter);
byId("find").addEventListener("input", answer);
byId("find").addEventListener("submit", goToRow);
for (const example of byId("examples").querySelectorAll("button")) {
  example.addEventListener("click", () => {
    byId("query").value = example.value;
    byId("layout").value = DIE_LAYOUT;
    answer();
  });
}
