// Keeps the teacher's grid up to date. The server has escaped what pupils wrote.
import { all, one } from "../../../../../theme/scripts/shared/dom.js";

const [live, lost] = [one("#live"), one("#lost")];
let shown = "";

/** @param {string} html */
function show(html) {
  const opened = all("details[open]", live).map(({ id }) => id);
  const { scrollLeft, scrollTop } = live.querySelector(".grid") ?? live;
  const focused = all(".grid, summary", live).findIndex((part) => part === document.activeElement);
  live.innerHTML = shown = html;
  for (const id of opened) document.getElementById(id)?.setAttribute("open", "");
  live.querySelector(".grid")?.scrollTo(scrollLeft, scrollTop);
  all(".grid, summary", live)[focused]?.focus({ preventScroll: true });
  for (const time of live.querySelectorAll("time")) {
    const at = new Date(Number(time.dataset.at));
    const dateStyle = at.toDateString() === new Date().toDateString() ? undefined : "medium";
    time.textContent = at.toLocaleString(undefined, { dateStyle, timeStyle: "short" });
  }
}

export async function follow() {
  try {
    const response = await fetch("?table");
    const html = await response.text();
    lost.hidden = response.ok;
    if (response.ok && html !== shown) show(html);
  } catch {
    lost.hidden = false;
  }
  setTimeout(follow, 1500);
}
