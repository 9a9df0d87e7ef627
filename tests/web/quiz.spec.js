import { readFileSync } from "node:fs";
import { expect, Figure, ONCE, open, test } from "./fixture.js";

const KEY = "janken-quiz-v1";

/** Chapter 1's quiz, and a right and a wrong option for its first question. */
async function openQuiz(page) {
  await open(page, "01-if-else.html");
  const quiz = new Figure(page.locator("[data-quiz]"));
  const { question: questions } = JSON.parse(await quiz.root.getAttribute("data-given")).quiz;
  const [right, wrong] = [true, false].map((wanted) => questions[0].option.findIndex((o) => o.right === wanted));
  return { quiz, questions, right, wrong };
}

const expectScore = (figure, answered, right) =>
  figure.says("{answered} of {total} answered, {right} right first time.", { answered, right });

test("the first pick counts, every option can be reviewed, and a reload or a reset is obeyed", async ({ page }) => {
  const { quiz, questions, wrong } = await openQuiz(page);
  await quiz.press("pick", wrong);
  await expectScore(quiz, 1, 0);
  for (const [place, { why }] of questions[0].option.entries()) {
    await quiz.control("pick", place).press("Enter");
    await expect(quiz.control("pick", place)).toBeFocused();
    await expect(quiz.root.locator(".quiz-reply [aria-live]:visible")).toContainText(why.replaceAll("`", ""));
  }
  await quiz.press("next");
  await quiz.press(
    "pick",
    questions[1].option.findIndex((option) => option.right),
  );
  await expectScore(quiz, 2, 1);

  await openQuiz(page);
  await expectScore(quiz, 2, 1);
  await quiz.shows(".quiz-bar .lose", 1);
  await expect(quiz.control("question", 2)).toHaveAttribute("aria-pressed", "true");
  await quiz.control("reset").dblclick();
  await openQuiz(page);
  await expectScore(quiz, 2, 1);
  await quiz.press("reset");
  await quiz.press("yes");
  await openQuiz(page);
  await expectScore(quiz, 0, 0);
});

test("a wrong pick leads to the section to read again", async ({ page }) => {
  const { quiz, questions, wrong } = await openQuiz(page);
  const heading = page.locator(questions[0].option[wrong].reread);
  await quiz.press("pick", wrong);
  const link = quiz.root.locator(".reread a:visible");
  await expect(link).toContainText(await heading.textContent());
  await link.click();
  await expect(heading).toBeInViewport();
});

test("options are shown in their order, and stored by their number", async ({ page }) => {
  const { quiz, questions } = await openQuiz(page);
  const index = questions.findIndex(({ order }) => order.length > 0 && order[0] !== 0);
  const { id, order, option } = questions[index];
  await quiz.press("question", index);
  const first = quiz.root.locator('[data-action="pick"]:visible').first();
  await expect(first).toContainText(option[order[0]].text.replaceAll("`", ""));
  await first.click();
  await expect.poll(() => page.evaluate((key) => localStorage.getItem(key), KEY)).toBe(`{"1/${id}":${order[0]}}`);
});

test("progress follows another tab, and asks before it forgets", ONCE, async ({ page, context, host }) => {
  await open(page, `${host}answers.html`);
  const progress = new Figure(page.locator("[data-progress]"));
  const tab = await context.newPage();
  await open(tab, `${host}05-bitmask.html`);
  await new Figure(tab.locator("[data-quiz]")).press("pick", 0);
  await progress.shows(".badge:is(.win, .lose)", 1);
  await progress.control("reset").click({ clickCount: 3 });
  await progress.press("no");
  await progress.shows(".badge:is(.win, .lose)", 1);
  await progress.press("reset");
  await progress.press("yes");
  await progress.shows(".badge:is(.win, .lose)", 0);
  await expect(tab.locator(".quiz-bar :is(.win, .lose)")).toHaveCount(0);
});

test("answers that the first release stored still open, with the same marks", ONCE, async ({ page }) => {
  const stored = readFileSync(new URL("../fixtures/quiz-v1.json", import.meta.url), "utf8");
  const total = Object.keys(JSON.parse(stored)).length;
  await open(page, "answers.html");
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, stored]);
  await open(page, "answers.html");
  // The fixture has the right option of every question but the first.
  await expectScore(new Figure(page.locator("[data-progress]")), total, total - 1);
  const { quiz, questions } = await openQuiz(page);
  await expectScore(quiz, questions.length, questions.length - 1);
  expect(JSON.parse(await page.evaluate((key) => localStorage.getItem(key), KEY))).toEqual(JSON.parse(stored));
});

test("a quiz works when storage is blocked", ONCE, async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  const { quiz, right } = await openQuiz(page);
  await quiz.press("pick", right);
  await expectScore(quiz, 1, 1);
});

test("damaged storage breaks nothing, and its sound answers are kept", ONCE, async ({ page }) => {
  const { quiz, questions, right } = await openQuiz(page);
  const [a, b, c] = questions.map(({ id }) => `1/${id}`);
  const partly = JSON.stringify({ [a]: "<b>", [b]: 0, [c]: 99, "\ud800": 1, gone: -1 });
  for (const [damaged, kept] of [
    ["{oops", 0],
    ["null", 0],
    ["[1]", 0],
    [partly, 1],
  ]) {
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, damaged]);
    await openQuiz(page);
    await quiz.shows(".quiz-bar :is(.win, .lose)", kept);
    await quiz.press("pick", right);
    await quiz.shows(".quiz-bar :is(.win, .lose)", kept + 1);
    expect(JSON.parse(await page.evaluate((key) => localStorage.getItem(key), KEY))[a]).toBe(right);
  }
});

test("print shows every question, and the answers only at the back", async ({ page }) => {
  const { quiz, questions, right } = await openQuiz(page);
  await quiz.press("pick", right);
  const letter = await quiz.control("pick", right).locator(".badge span").textContent();
  await page.emulateMedia({ media: "print" });
  await quiz.shows(".ask:visible", questions.length);
  await quiz.shows(":is(.quiz-reply, .badge svg, .fig-status):visible", 0);
  await quiz.root.locator("figcaption a").click();
  const first = page.locator(".answer-key").first();
  await expect(first.locator(".badge.win:visible")).toHaveCount(questions.length);
  await expect(first.locator(".badge.win").first()).toHaveText(letter);
});
