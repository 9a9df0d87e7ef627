// Keeps the page as the server would now draw it. The server has escaped what pupils wrote.
import { all, make, one } from "../../../../../theme/scripts/shared/dom.js";
import { morph as patch } from "../../../../../theme/scripts/shared/morph.js";
import { day, nameLanguages } from "../../../../../theme/scripts/shared/words.js";

/** Milliseconds between looks. A game's presses have to show at once. */
const [OFTEN, USUALLY] = [200, 600];

/** Says in a request which class this page is about. @param {string} address */
export const inRoom = (address) => `${address}${address.includes("?") ? "&" : "?"}room=${one("main").dataset.room}`;

/** Writes what only the browser knows how to. */
function dress() {
  const language = document.documentElement.lang;
  for (const time of all("time[data-at]")) {
    const at = new Date(1000 * Number(time.dataset.at));
    const dateStyle = at.toDateString() === new Date().toDateString() ? undefined : "medium";
    time.textContent = at.toLocaleString(language, { dateStyle, timeStyle: "short" });
  }
  for (const time of all("time[datetime]")) time.textContent = day(time.getAttribute("datetime") ?? "");
  nameLanguages();
}

/** What is unfolded stays so, and what has `data-keep` is left alone. @type {(old: Element, fresh: string | Element, isWhole: boolean) => void} */
function morph(old, fresh, isWhole) {
  const kept = isWhole ? "[data-keep]" : "[data-keep], select:focus";
  patch(old, fresh, {
    morphStyle: isWhole ? "outerHTML" : "innerHTML",
    callbacks: {
      beforeNodeMorphed: (node) => node === old || !(node instanceof Element && node.matches(kept)),
      beforeAttributeUpdated: (name) => name !== "open",
    },
  });
  dress();
}

/** What each part was last given, and how often it has been asked for. @type {WeakMap<Element, {html: string, asked: number}>} */
let parts = new WeakMap();

/** The whole page, which may be another class's by now. */
export async function refresh() {
  const reply = await fetch(location.pathname + location.search);
  if (!reply.ok) throw new Error(await reply.text());
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  if (page.documentElement.lang !== document.documentElement.lang) return location.reload();
  if (one("main", page).dataset.room !== one("main").dataset.room) {
    one("#told").replaceChildren();
    if (location.hash) location.replace("#closed");
  }
  document.title = page.title;
  parts = new WeakMap();
  // What is half written outlasts the sending of another form.
  const fields = /** @type {HTMLInputElement[]} */ (all("[data-draft]"));
  const drafts = fields.map(({ value }) => value);
  morph(one("main"), one("main", page), true);
  fields.forEach((field, place) => (field.value = drafts[place]));
}

/** One part, from the address in its `data-live`. @param {HTMLElement} part */
export async function update(part) {
  const [address, state] = [part.dataset.live, parts.get(part) ?? { html: "", asked: 0 }];
  if (!address) return;
  const asked = ++state.asked;
  parts.set(part, state);
  const reply = await fetch(inRoom(address));
  const html = await reply.text();
  if (reply.status === 409) return refresh();
  if (reply.status === 403) throw new Error(html);
  if (asked !== state.asked || address !== part.dataset.live || (html === state.html && part.firstChild)) return;
  state.html = html;
  if (reply.ok) morph(part, html, false);
  else part.replaceChildren(make("p", "note lose", html));
}

export async function follow(looks = 0) {
  if (looks === 0) dress();
  // A panel reads a pupil's whole history.
  const due = all("[data-live]").filter((part) => part.id !== "panel" || looks % 4 === 0);
  const done = await Promise.allSettled(document.hidden ? [] : due.map(update));
  one("#lost").hidden = done.every(({ status }) => status === "fulfilled");
  setTimeout(() => follow(looks + 1), document.querySelector("[data-often]") ? OFTEN : USUALLY);
}
