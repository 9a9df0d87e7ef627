// Keeps the reader's code in this browser; docs/running.md gives the format.
/** @import { Why, Work } from "./merge.js" */
import { janken } from "./janken.js";
import { parseObject } from "./json.js";
import { isBegun, NO_WORK, putAside, statusOf } from "./merge.js";
import { own } from "./storage.js";

export const PREFIX = "janken-work-v1:";
export const NAME_KEY = "janken-name-v1";

/** The code as this page first read it or last wrote it. Any other is another tab's. */
const lastSeen = (janken.lastSeen ??= new Map());

export const ids = () => own().keys(PREFIX);

/** Stored text that cannot be read becomes an earlier version. @type {(text: string) => Work} */
export function parse(text) {
  const work = /** @type {Work} */ (parseObject(text));
  const isSound = Array.isArray(work.earlier) && [work, ...work.earlier].every((one) => typeof one?.code === "string");
  return isSound ? work : { ...NO_WORK, earlier: [{ code: text, at: 0, why: "damaged" }] };
}

/** @param {string} id */
export function read(id) {
  const text = own().get(PREFIX + id);
  const work = text === null ? NO_WORK : parse(text);
  if (text === null || !lastSeen.has(id)) lastSeen.set(id, work.code);
  return work;
}

/** The work, if it differs from its starter. @param {string} id */
export function begun(id) {
  const work = read(id);
  return isBegun(work) ? work : null;
}

/** @type {(id: string, work: Work) => void} */
export function replace(id, work) {
  if (work.code !== read(id).code) lastSeen.set(id, work.code);
  own().set(PREFIX + id, JSON.stringify(work));
}

/**
 * Changes some fields. The code that gives way is put aside if there is a `why`, if it passed, or if it is another tab's.
 * @type {(id: string, change: Partial<Work>, why?: Why) => void}
 */
export function write(id, change, why) {
  const seen = lastSeen.get(id);
  const old = read(id);
  const next = { ...old, ...change };
  if (next.code !== old.code) {
    if (statusOf(old) === "passed") why = "passed";
    if (old.code !== seen && !old.fromFile) why ??= "tab";
    if (why) next.earlier = putAside(old, why);
    Object.assign(next, { edited: change.edited ?? Date.now(), fromFile: change.fromFile, gaveWay: change.gaveWay });
  }
  replace(id, next);
}
