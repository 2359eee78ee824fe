// The places that an address can name: the sections and the rows.

import { byId } from "./draw.js";

/**
 * Scrolls to a place, and on to the answer or the user's cube if it is there.
 * @param {string} id A row that the filter hides gives way to the search.
 */
export function reveal(id) {
  const place = byId(byId(id).hidden ? "search" : id);
  const yours = place.querySelector("#result, :scope.found .yours");
  yours?.closest("details")?.setAttribute("open", "");
  if (!place.contains(document.activeElement)) place.focus({ preventScroll: true });
  place.scrollIntoView();
  yours?.scrollIntoView({ block: "nearest" });
}

/**
 * The search, while its answer or a control is on the screen. Otherwise the place there that starts
 * nearest to the top. A found row wins, so that a link does not open past it.
 */
export function nearestPlace() {
  const edge = byId("bar").offsetHeight;
  const parts = [...byId("search").querySelectorAll("input, select, button, #result")];
  if (parts.some((part) => part.getBoundingClientRect().bottom > edge)) return "search";
  const places = [...document.querySelectorAll("section, article")];
  const boxes = places.map((place) => Object.assign(place.getBoundingClientRect(), { id: place.id }));
  const shown = boxes.filter(({ top, bottom }) => bottom > edge && top < innerHeight);
  const ids = shown.sort((a, b) => Math.abs(a.top - edge) - Math.abs(b.top - edge)).map(({ id }) => id);
  return ids.find((id) => byId(id).matches(".found")) ?? ids[0];
}
