// `localStorage` that never throws. Where it is blocked or full, text lasts until the page is closed.
import { janken } from "./janken.js";

const CHANGED = "janken-storage";

/** The text that is only in this page's memory, by its key. */
export const unsaved = (janken.unsaved ??= new Map());

/** @type {<T>(use: (storage: Storage) => T) => T | null} */
function attempt(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

/** @param {string} key */
export const get = (key) => unsaved.get(key) ?? attempt((storage) => storage.getItem(key));

export const keys = () => [...new Set([...unsaved.keys(), ...(attempt(Object.keys) ?? [])])];

/** @type {(key: string, text: string) => void} */
export function set(key, text) {
  if (get(key) === text) return;
  unsaved.set(key, text);
  // There may be room by now for what failed before.
  for (const [key, text] of unsaved) {
    attempt((storage) => {
      storage.setItem(key, text);
      unsaved.delete(key);
    });
  }
  announce();
}

/** @param {string} key */
export function remove(key) {
  unsaved.delete(key);
  attempt((storage) => storage.removeItem(key));
}

export const announce = () => dispatchEvent(new Event(CHANGED));

/** Calls `show` now, and whenever something may have changed. @param {() => unknown} show */
export function watch(show) {
  // Another tab, a page that the Back button revived, or this page.
  for (const event of ["storage", "pageshow", CHANGED]) addEventListener(event, () => show());
  show();
}
