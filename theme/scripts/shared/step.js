// The one rule that keeps two copies in step: a page's with `exercise.rs`, with a class's server, or with
// Firefox's shared frame. Each remembers what it began from, so no clock decides.

/**
 * What a page knows of the other copy.
 * @template T
 * @typedef {{base?: T, sent?: T | T[]}} Agreed `base` is what both last held. `sent` may have arrived since.
 */

/** Whatever the other copy may hold without having news for us. @template T @param {Agreed<T>} agreed */
export const bases = ({ base, sent = [] }) => /** @type {(T | null)[]} */ ([base ?? null, sent].flat());

/** @type {<T>(agreed: Agreed<T>, mine: T | null) => boolean} */
export const hasNews = (agreed, mine) => bases(agreed).some((base) => base !== mine);

/**
 * Which copy has changed. `null` is a copy that does not exist.
 * @type {<T>(agreed: Agreed<T>, mine: T | null, theirs: T | null) => "neither" | "mine" | "theirs" | "both"}
 */
export function changed(agreed, mine, theirs) {
  if (mine === theirs) return "neither";
  if (theirs === null || bases(agreed).includes(theirs)) return "mine";
  return hasNews(agreed, mine) ? "both" : "theirs";
}
