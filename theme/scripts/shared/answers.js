// Keeps the quizzes' answers in this browser; docs/course.md gives the format.
import { parseObject, wellFormed } from "./json.js";
import { own } from "./storage.js";

/** @typedef {Record<string, number>} Answers The option that the reader picked first, by `chapter/id`. */

export const QUIZ_KEY = "janken-quiz-v1";

/** @type {(entry: [string, unknown]) => boolean} */
export const isAnswer = ([name, option]) =>
  name === wellFormed(name) && typeof option === "number" && /^\d\d?$/.test(String(option));

/** @returns {Answers} */
export const readAnswers = (store = own()) =>
  Object.fromEntries(Object.entries(parseObject(store.get(QUIZ_KEY))).filter(isAnswer));

/** Stores the difference between two states of one quiz. @type {(before: Answers, after: Answers) => void} */
export function saveAnswers(before, after) {
  const changed = Object.keys({ ...before, ...after }).filter((name) => before[name] !== after[name]);
  if (changed.length === 0) return;
  // Only what changed is written, over what is stored at this moment.
  const stored = parseObject(own().get(QUIZ_KEY));
  for (const name of changed) stored[name] = after[name];
  own().set(QUIZ_KEY, JSON.stringify(stored));
}
