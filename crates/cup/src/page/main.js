// Which view shows, by the address, and the keys that a clicker sends.
import { CLICKER, isShortcut, one } from "../../../../theme/scripts/shared/dom.js";
import * as grid from "./grid.js";
import * as replay from "./replay.js";
import * as standings from "./standings.js";
import { section } from "./widgets.js";

/**
 * `open` draws a view from the numbers in the address, and `close` stops whatever is playing.
 * `step` takes a clicker's press, 1 or -1, and is false if there is nowhere left to go.
 * @type {Record<string, {open?(given: number[]): void, close?(): void, step?(by: number): boolean}>}
 */
const views = { standings, improved: {}, grid, replay, notes: {} };
const ORDER = Object.keys(views).filter(section);
let [current, before] = ["", ""];

function open() {
  const [wanted, ...given] = location.hash.slice(1).split("/");
  views[current]?.close?.();
  [before, current] = [current, ORDER.includes(wanted) ? wanted : ORDER[0]];
  for (const view of ORDER) {
    section(view).hidden = view !== current;
    document.querySelector(`nav [href="#${view}"]`)?.setAttribute("aria-current", String(view === current));
  }
  views[current].open?.(given.filter((part) => /^\d+$/.test(part)).map(Number));
}

addEventListener("keydown", (event) => {
  const { key, target } = event;
  // Out of a replay, to where it was chosen.
  if (key === "Escape" && current === "replay") location.hash = before || ORDER[0];
  const by = key === " " ? 1 : CLICKER[key];
  if (!by || isShortcut(event)) return;
  // A control keeps the keys that work it, and the notes scroll.
  const keeps = key === " " ? "button, select" : key.startsWith("Arrow") ? "input, select, .frame" : "";
  if (keeps && target instanceof Element && target.matches(keeps)) return;
  if (current === "notes" && (by > 0 || scrollY > 0)) return;
  event.preventDefault();
  // From a match of the day, the show goes on. The grid would give away its end.
  const next = current === "replay" && before === "standings" ? before : ORDER[ORDER.indexOf(current) + by];
  if (!views[current]?.step?.(by) && next) location.hash = next;
});

const whole = one("#whole");
whole.hidden = !document.fullscreenEnabled;
whole.onclick = () => {
  // The space bar should go on, and not press this again.
  whole.blur();
  return document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
};
addEventListener("hashchange", open);
open();
