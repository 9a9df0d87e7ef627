// Making and finding elements. A string only ever goes in as text.

/** @typedef {Record<string, string | number | ((event: Event) => unknown)>} Attributes */

const SVG = ["svg", "use", "path", "polyline"];

/**
 * @template {string} Tag
 * @param {Tag} tag
 * @param {string | Attributes} attributes A string is the class. A function is a handler, such as `onclick`.
 * @param {(Node | string)[]} children
 * @returns {Tag extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[Tag] : SVGElement}
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElementNS(`http://www.w3.org/${SVG.includes(tag) ? "2000/svg" : "1999/xhtml"}`, tag);
  for (const [name, value] of Object.entries(typeof attributes === "string" ? { class: attributes } : attributes)) {
    if (typeof value === "function") element.addEventListener(name.replace(/^on/, ""), value);
    else element.setAttribute(name, String(value));
  }
  element.append(...children);
  return /** @type {any} */ (element);
}

/** @type {(action: string, label: string, onclick: () => unknown, look?: string) => HTMLButtonElement} */
export const button = (action, label, onclick, look = "button") =>
  make("button", { type: "button", class: look, "data-action": action, onclick }, label);

/** An element that must be there. @type {(selector: string, root?: ParentNode) => HTMLElement} */
export const one = (selector, root = document) => /** @type {HTMLElement} */ (root.querySelector(selector));

/** @type {(selector: string, root?: ParentNode) => HTMLElement[]} */
export const all = (selector, root = document) => Array.from(root.querySelectorAll(selector));

/** mdBook would turn the page on an arrow key, or start a search on "s". @param {HTMLElement} element */
export const keepKeys = (element) => element.addEventListener("keydown", (event) => event.stopPropagation());

/** @param {KeyboardEvent} event */
export const isShortcut = (event) => event.altKey || event.ctrlKey || event.metaKey;

/** Which way each key of a clicker goes. @type {Record<string, number | undefined>} */
export const CLICKER = { PageDown: 1, ArrowRight: 1, ArrowDown: 1, PageUp: -1, ArrowLeft: -1, ArrowUp: -1 };

export const wantsNoMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
