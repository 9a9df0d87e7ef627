// `localStorage` that never throws, with each owner's work apart. Where it is blocked or full,
// text lasts until the page is closed.
import { janken } from "./janken.js";

const CHANGED = "janken-storage";
const OWNED = "janken-of-v1/";

/** The text that is only in this page's memory, by its whole key. */
export const unsaved = (janken.unsaved ??= new Map());

/** @type {<T>(use: (storage: Storage) => T) => T | null} */
function attempt(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

const allKeys = () => [...new Set([...unsaved.keys(), ...(attempt(Object.keys) ?? [])])];

/** One owner's storage. The owner `""` is the guest, whose keys have no prefix. @param {string} owner */
export function of(owner) {
  const prefix = owner && `${OWNED}${owner}/`;
  /** @param {string} key */
  const get = (key) => unsaved.get(prefix + key) ?? attempt((storage) => storage.getItem(prefix + key));
  return {
    get,
    /** @type {(key: string, text: string) => void} */
    set(key, text) {
      if (get(key) === text) return;
      unsaved.set(prefix + key, text);
      // There may be room by now for what failed before.
      for (const [key, text] of unsaved) {
        attempt((storage) => {
          storage.setItem(key, text);
          unsaved.delete(key);
        });
      }
      announce();
    },
    /** @param {string} key */
    remove(key) {
      unsaved.delete(prefix + key);
      attempt((storage) => storage.removeItem(prefix + key));
    },
    /** What follows `start` in each key that has it. */
    keys: (start = "") =>
      allKeys().flatMap((key) => (key.startsWith(prefix + start) ? key.slice(prefix.length + start.length) : [])),
    /** @param {string} key */
    isUnsaved: (key) => unsaved.has(prefix + key),
  };
}

/** @typedef {ReturnType<typeof of>} Store */

/** What belongs to the browser itself is kept beside the guest's. */
export const browser = of("");

/** The storage of whoever this page is for. */
export const own = () => of(janken.owner);

/** Everybody but the guest. */
export const owners = () => [...new Set(browser.keys(OWNED).map((key) => key.split("/")[0]))];

/** Moves one key, unless it is there already or there is no room. @type {(key: string, from: Store, to: Store) => boolean} */
export function move(key, from, to) {
  const text = from.get(key);
  if (text !== null && to.get(key) === null) to.set(key, text);
  const hasMoved = to.get(key) === text && !to.isUnsaved(key);
  if (hasMoved) from.remove(key);
  return hasMoved;
}

/** Makes this page somebody else's. @param {string} owner */
export function become(owner) {
  janken.owner = owner;
  janken.lastSeen.clear();
}

export const announce = () => dispatchEvent(new Event(CHANGED));

/** Calls `show` now, and whenever something may have changed. @param {() => unknown} show */
export function watch(show) {
  // Another tab, a page that the Back button revived, or this page.
  for (const event of ["storage", "pageshow", CHANGED]) addEventListener(event, () => show());
  show();
}
