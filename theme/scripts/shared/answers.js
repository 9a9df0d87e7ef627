// Keeps the quizzes' answers in this browser; docs/course.md gives the format.
import { parseObject, wellFormed } from "./json.js";
import * as storage from "./storage.js";

/** @typedef {Record<string, number>} Answers The option that the reader picked first, by `chapter/id`. */

export const QUIZ_KEY = "janken-quiz-v1";

/** @type {(entry: [string, unknown]) => boolean} */
export const isAnswer = ([name, option]) =>
  name === wellFormed(name) && typeof option === "number" && /^\d\d?$/.test(String(option));

/** @returns {Answers} */
export const readAnswers = () =>
  Object.fromEntries(Object.entries(parseObject(storage.get(QUIZ_KEY))).filter(isAnswer));

/** Stores the difference between two states of one quiz. @type {(before: Answers, after: Answers) => void} */
export function saveAnswers(before, after) {
  const changed = Object.keys({ ...before, ...after }).filter((name) => before[name] !== after[name]);
  if (changed.length === 0) return;
  // Only what changed is written, over what is stored at this moment.
  const stored = parseObject(storage.get(QUIZ_KEY));
  for (const name of changed) stored[name] = after[name];
  storage.set(QUIZ_KEY, JSON.stringify(stored));
}
