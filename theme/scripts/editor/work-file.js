// All of the reader's work as one file; docs/running.md gives the format.
/** @import { Work } from "../shared/merge.js" */
import { isAnswer, readAnswers, saveAnswers } from "../shared/answers.js";
import { isObject, parseObject } from "../shared/json.js";
import { isBegun, merge, statusOf } from "../shared/merge.js";
import * as storage from "../shared/storage.js";
import { t } from "../shared/words.js";
import * as work from "../shared/work.js";

/** @typedef {Partial<ReturnType<typeof gather>>} WorkFile */

export const readerName = () => storage.get(work.NAME_KEY) ?? "";

/** The names of the pieces that have anything to keep. */
export const worthKeeping = () =>
  work
    .ids()
    .filter((id) => work.begun(id) || work.read(id).earlier.length > 0)
    .sort();

export function gather() {
  /** @type {Record<"exercises" | "listings", Record<string, Work>>} */
  const pieces = { exercises: {}, listings: {} };
  for (const id of worthKeeping()) {
    const stored = work.read(id);
    const { code, edited, starter, earlier } = stored;
    pieces[id.includes(":") ? "listings" : "exercises"][id] = {
      code,
      status: statusOf(stored),
      edited,
      starter,
      earlier,
    };
  }
  const [name, saved] = [readerName().trim(), new Date().toISOString()];
  return { format: "janken-work", version: 1, name, saved, ...pieces, quiz: readAnswers() };
}

/** @param {any} value */
const hasCode = (value) => isObject(value) && typeof value.code === "string";

/** Throws the reason, unless all of the file is sound. @type {(text: string) => WorkFile} */
export function parse(text) {
  const { format, version, exercises, listings = {}, quiz = {}, name } = parseObject(text);
  const isCutShort = format === undefined && text.includes('"janken-work"');
  if (format !== "janken-work" && !isCutShort) throw notOurs();
  if (version > 1) throw new Error(t("It was saved by a newer version of the book."));
  const isSound = [exercises, listings].every((part) => isObject(part) && Object.values(part).every(hasCode));
  if (isCutShort || version !== 1 || !isSound || !isObject(quiz))
    throw new Error(t("It is damaged, or was not copied whole."));
  return { name, exercises, listings, quiz };
}

export const notOurs = () => new Error(t("Choose a file that this page saved: its name ends in .janken.json."));

/** A text field knows one kind of line end. @param {string} text */
const lines = (text) => text.replace(/\r\n?/g, "\n");
/** @param {unknown} value */
const time = (value) => (typeof value === "number" && value > 0 && value < 8e15 ? value : 0);

/** A file's piece as this browser would store it. Only its `code` can be relied on. @type {(piece: Work) => Work} */
function asStored({ code, starter, edited, status, earlier }) {
  const versions = Array.isArray(earlier) ? earlier.filter(hasCode) : [];
  return {
    code: lines(code),
    starter: typeof starter === "string" ? lines(starter) : undefined,
    edited: time(edited),
    ...(typeof status === "string" && { status, checked: lines(code) }),
    earlier: versions.map(({ code, at, why }) => ({ code: lines(code), at: time(at), why })),
  };
}

/**
 * Merges a file into this browser's work, and says which pieces were taken, and which were older.
 * @param {WorkFile} file
 * @param {boolean} force Whether the file's code goes in front even where it is older.
 */
export function takeIn({ name, exercises, listings, quiz = {} }, force = false) {
  /** @type {Record<"taken" | "older", string[]>} */
  const { taken, older } = { taken: [], older: [] };
  for (const [id, piece] of Object.entries({ ...exercises, ...listings })) {
    const [mine, theirs] = [work.read(id), asStored(piece)];
    const differs = isBegun(theirs) && theirs.code !== work.begun(id)?.code;
    const theirsWins = differs && (force || !isBegun(mine) || time(mine.edited) <= time(theirs.edited));
    if (differs) (theirsWins ? taken : older).push(id);
    work.replace(id, merge(mine, theirs, { theirsWins, why: theirsWins ? "loaded" : "older" }));
  }
  // The first pick counts, so an answer given here stays.
  const here = readAnswers();
  const added = Object.entries(quiz).filter((entry) => isAnswer(entry) && !(entry[0] in here));
  saveAnswers({}, Object.fromEntries(added));
  if (typeof name === "string" && name && (force || !readerName())) storage.set(work.NAME_KEY, name);
  return { taken, older, answers: added.length };
}
