// Gives each `<div class="tabs">` a tab for every language that it has code in.
// Without this script, and on paper, the languages stand one under another.
import { isShortcut, make } from "../shared/dom.js";

const NAMES = { rust: "Rust", py: "Python", js: "JavaScript" };
/** @type {{ name: string, tab: HTMLElement, panel: HTMLElement }[]} */
const all = [];

/** Shows one language all down the page. @param {string} chosen */
function show(chosen) {
  for (const { name, tab, panel } of all) {
    tab.setAttribute("aria-selected", String(name === chosen));
    tab.tabIndex = name === chosen ? 0 : -1;
    panel.classList.toggle("behind", name !== chosen);
  }
}

/** @param {HTMLElement} list @param {string} name */
function addTab(list, name) {
  const [id, panelId] = [`tab-${all.length}`, `tab-panel-${all.length}`];
  const tab = make("button", { id, type: "button", role: "tab", "aria-controls": panelId, translate: "no" }, name);
  const panel = make("div", { id: panelId, role: "tabpanel", "aria-labelledby": id, tabindex: 0 });
  tab.addEventListener("click", () => {
    // The panels higher up change their height, which must not move this one.
    const { top } = tab.getBoundingClientRect();
    show(name);
    scrollBy(0, tab.getBoundingClientRect().top - top);
    tab.focus({ preventScroll: true });
  });
  list.append(tab);
  all.push({ name, tab, panel });
  return panel;
}

for (const box of document.querySelectorAll(".tabs")) {
  const list = make("div", { role: "tablist" });
  /** @type {Map<string, HTMLElement>} */
  const panels = new Map();
  let name = NAMES.rust;
  for (const child of [...box.children]) {
    // An output has no language, and stays with the code before it.
    name = Object.entries(NAMES).find(([ending]) => child.querySelector(`.language-${ending}`))?.[1] ?? name;
    const panel = panels.get(name) ?? addTab(list, name);
    panels.set(name, panel);
    panel.append(child);
  }
  box.append(list, ...panels.values());

  list.addEventListener("keydown", (event) => {
    const tabs = [...list.querySelectorAll("button")];
    const now = tabs.findIndex((tab) => tab === event.target);
    const next = { ArrowLeft: now - 1, ArrowRight: now + 1, Home: 0, End: -1 }[event.key];
    if (next === undefined || isShortcut(event)) return;
    event.preventDefault();
    // mdBook would turn the page.
    event.stopPropagation();
    tabs.at(next % tabs.length)?.click();
  });
}
show(NAMES.rust);
