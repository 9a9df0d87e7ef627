// Whose work a page shows.
import { parseObject } from "./json.js";
import { seated } from "./seat.js";
import { browser, move, of } from "./storage.js";

/** Away from a class: which of the people who share this browser is using it. */
export const READER_KEY = "janken-reader-v1";
/** Before a key, the owner of what the release 32e6bb6 stored for the pupil who had joined. */
export const RELEASED = "key-";
const CLASS_KEY = "janken-class-v1";

/** A key or a join code, however it was typed. @param {string} text */
export const signs = (text) =>
  text
    .normalize("NFKC")
    .replace(/[^a-z\d]/gi, "")
    .toUpperCase();

/** That release kept a pupil's work where the guest's is. */
export function setReleasedPupilApart() {
  const { key } = parseObject(browser.get(CLASS_KEY));
  if (typeof key !== "string") return;
  const theirs = browser.keys().filter((name) => /^janken-(work|quiz|name|draft)-v1/.test(name));
  const moved = theirs.map((name) => move(name, browser, of(RELEASED + signs(key))));
  if (moved.every(Boolean)) browser.remove(CLASS_KEY);
}

export const presentOwner = () => (window.jankenServer?.room ? seated()?.tag : browser.get(READER_KEY)) ?? "";
