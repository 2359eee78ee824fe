// Fills the page, and turns whatever the user does into a change of the view.

import { readAddress } from "./address.js";
import { drawCards } from "./cards.js";
import { byId, net } from "./draw.js";
import { record } from "./history.js";
import { lookUp } from "./lookup.js";
import { nearestPlace, reveal } from "./places.js";
import { render } from "./render.js";
import { DIE_LAYOUT, MENU_LAYOUTS, reordered } from "./tables.js";

byId("legend").prepend(net(DIE_LAYOUT, DIE_LAYOUT));
for (const [layout, problem] of Object.entries(MENU_LAYOUTS)) {
  byId("layout").append(new Option(`${layout}: ${problem}`, layout));
}
drawCards();

let view = readAddress();
/** Tells the user's scrolling from the page's own, which must not change the place. */
let settledY = 0;

/**
 * The only way to change the screen or the address, so the two cannot differ.
 * @param {Partial<import("./address.js").View>} changes
 * @param {import("./history.js").Cause} cause
 */
function change(changes, cause) {
  view = { ...view, ...changes };
  if (cause !== "scrolling") render(view, cause !== "jump");
  if (cause === "jump") reveal(view.at);
  settledY = scrollY;
  record(view, cause);
}

// An old offset would be wrong, since lists that were opened since have moved the rows.
history.scrollRestoration = "manual";
change(view, "jump");
window.addEventListener("popstate", () => change(readAddress(), "jump"));

document.addEventListener("scrollend", () => {
  if (scrollY !== settledY) change({ at: nearestPlace() }, "scrolling");
});

document.addEventListener("input", (event) => {
  const control = /** @type {HTMLInputElement} */ (event.target);
  // On a phone this menu is below the answer, which may have left the screen on the way to it.
  if (control.id === "layout") return change({ layout: control.value, at: "search" }, "jump");
  // A control keeps the focus when it is scrolled away, and its section is about to be the place.
  control.scrollIntoView({ block: "nearest" });
  const isErasing = event instanceof InputEvent && event.inputType.startsWith("delete");
  change({ [control.name]: control.value, at: control.closest("section")?.id }, isErasing ? "erasing" : "editing");
});

byId("find").addEventListener("submit", (event) => {
  event.preventDefault();
  const at = lookUp(view.q, view.layout).match?.ids[0] ?? "search";
  change(byId(at).hidden ? { at, colors: "", answers: "" } : { at }, "jump");
});

document.addEventListener("click", (event) => {
  const link = event.target;
  if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  change(readAddress(link.hash), "jump");
  if (view.at === "search") /** @type {HTMLInputElement} */ (byId("query")).select();
});

byId("examples").addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  const q = target.dataset.die ? reordered(target.dataset.die, DIE_LAYOUT, view.layout) : target.value;
  change({ q, at: "search" }, "jump");
});

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLButtonElement) || !target.dataset.layout) return;
  change({ layout: target.dataset.layout, at: "search" }, "jump");
});
