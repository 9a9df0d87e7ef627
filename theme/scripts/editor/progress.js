// How far the reader has got, and its marks in the contents.
import { readAnswers } from "../shared/answers.js";
import { make } from "../shared/dom.js";
import { janken } from "../shared/janken.js";
import { statusOf } from "../shared/merge.js";
import { t } from "../shared/words.js";
import * as work from "../shared/work.js";

/**
 * @typedef {Record<"id" | "name" | "title" | "anchor", string>} Exercise
 * @typedef {{number: number, title: string, page: string, exercises: Exercise[], quiz: {name: string, right: number}[]}} Chapter
 */

/** `passed`, another of the checker's statuses, `begun` or `fresh`. @param {Exercise} exercise */
export function stateOf({ name }) {
  if (work.read(name).passed) return "passed";
  const begun = work.begun(name);
  return begun ? (statusOf(begun) ?? "begun") : "fresh";
}

/** @param {Exercise[]} exercises */
export const countPassed = (exercises) => exercises.filter((exercise) => stateOf(exercise) === "passed").length;

/** @type {HTMLAnchorElement[]} */
const links = Array.from(document.querySelectorAll(".sidebar .chapter a:not([href*='#'])"));

export function markContents() {
  const answers = readAnswers();
  for (const { page, exercises, quiz } of janken.outline) {
    const link = links.find(({ pathname }) => decodeURI(pathname).endsWith(`/${page}`));
    const [passed, answered] = [countPassed(exercises), quiz.filter(({ name }) => name in answers).length];
    link?.querySelector(".done")?.remove();
    if (answered === 0 && !exercises.some(({ name }) => work.begun(name))) continue;

    // The quiz weighs as much as one exercise.
    const share = (passed + answered / (quiz.length || 1)) / (exercises.length + Math.sign(quiz.length));
    const counts = { passed, exercises: exercises.length, answered, questions: quiz.length };
    const title = t(
      "Exercises passed: {passed} of {exercises}. Questions answered: {answered} of {questions}.",
      counts,
    );
    const mark = make("span", { class: share === 1 ? "done all" : "done", role: "img", title, "aria-label": title });
    mark.style.setProperty("--share", `${share}turn`);
    link?.append(mark);
  }
}
