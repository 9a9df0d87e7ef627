// A class's server and a cup's page. The class crate's own tests hold their refusals.
import { AxeBuilder } from "@axe-core/playwright";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Classroom } from "../class.js";
import { authored } from "../served.js";
import { CHAPTER, COUSIN, Desk, word } from "./desk.js";
import { expect, expectNoSidewaysScroll, PHONE, test } from "./fixture.js";

const NAME = "<img src=x> 生徒";
test.use({ offline: false });

let room;
test.beforeEach(() => (room = new Classroom()));
test.afterEach(async ({ page }) => {
  // The grid would go on asking a server that is gone.
  await page.goto("about:blank");
  await room.remove();
});

async function expectAccessible(page, part) {
  const { violations } = await new AxeBuilder({ page }).include(part).analyze();
  expect(violations.filter(({ impact }) => ["serious", "critical"].includes(impact))).toEqual([]);
}

test("a pupil joins, checks 1.1, hands in, and is on the teacher's grid", async ({ page, allowed, faults }, {
  project,
}) => {
  await room.serve();
  allowed.push(room.url);
  const chapter = `${room.url}/${project.name === "en" ? "" : `${project.name}/`}${CHAPTER}`;
  const dialog = page.locator(".class-dialog");
  const press = (action) => dialog.locator(`[data-action="${action}"]`).click();
  const joinWith = async (code) => {
    await dialog.locator('[name="code"]').fill(code);
    await press("join");
  };

  const solution = authored(COUSIN, "solution.rs");
  const desk = await Desk.open(page, chapter);
  await desk.write(solution);
  await desk.press("check");
  await dialog.locator('[name="name"]').fill(NAME);
  await joinWith("wrong");
  await expect(dialog.locator(".lose")).toBeVisible();
  expect(faults.splice(0).join()).toContain("401");
  await expectAccessible(page, ".class-dialog");
  await joinWith(room.code.toLowerCase());
  await desk.has("passed");

  await expect(page.locator(".class-corner")).toHaveText(await word(page, "Hand in"));
  await page.locator(".class-corner").click();
  await press("hand-in");
  await expect(dialog.locator(".win")).toBeVisible();

  // Leaving takes the work off this computer, and the pupil's own key brings it back.
  const key = await dialog.locator("code").textContent();
  await dialog.locator("summary").click();
  await Promise.all([page.waitForEvent("load"), press("leave")]);
  await expect.poll(desk.code).toContain("todo!()");
  await page.locator(".class-corner").click();
  await joinWith(key);
  await desk.holds(solution);

  await page.goto(room.grid);
  await expect(page.locator("tbody th")).toHaveText([NAME]);
  await expect(page.locator('[data-of="1.1"]')).toHaveAttribute("data-status", "passed");
  await expect(page.locator("tbody time")).toHaveText(/\d/);
  await expectAccessible(page, "main");
  await fetch(`${room.url}/.janken/join`, {
    method: "POST",
    headers: { "X-Janken-Token": room.code },
    body: JSON.stringify({ name: NAME }),
  });
  await expect(page.locator("tbody th")).toHaveText([NAME, `${NAME} (2)`]);
});

test("a clicker takes a cup from the line-up to a replay", async ({ page, allowed }, { project }) => {
  const code = authored("08-2-league", "starter.rs").replace("Hand::random(dice)", "Hand::Rock");
  const work = { format: "janken-work", version: 1, name: NAME, exercises: { "08-2-league": { code } } };
  writeFileSync(join(room.folder, "work.json"), JSON.stringify(work));
  const { standings } = JSON.parse(
    room.run("cup", "work.json", "--out", "cup", "--json", "--matches", "2", "--seed", "1", "--lang", project.name),
  );
  const url = pathToFileURL(join(room.folder, "cup", "index.html")).href;
  allowed.push(url);
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto(url);
  const click = async (times = 1) => {
    for (let press = 0; press < times; press++) await page.keyboard.press("PageDown");
    expect(await page.evaluate("document.documentElement.scrollHeight")).toBe(720);
    await expectAccessible(page, "main");
  };

  const next = page.locator('[data-action="next"]:visible');
  await expect(next).toHaveText(await word(page, "Next"));
  expect((await next.textContent()) === "Next", "is in English").toBe(project.name === "en");

  // Six players take five days, and the last is kept for the podium.
  await click(4);
  await expect(page.locator("h2:visible")).toHaveText(/4.+5|5.+4/);
  await click();
  await expect(page.locator(".podium")).not.toContainText(NAME);
  await click();
  await expect(page.locator(".podium .name")).toHaveText(NAME);
  await click();
  await expect(page.locator(".table .name")).toHaveText(standings.map(({ name }) => name));

  await click();
  const number = (wanted) => standings.findIndex(({ name }) => name === wanted);
  const cell = page.locator(".grid tbody tr").nth(number(NAME)).locator("td").nth(number("frequency"));
  await expect(cell).toHaveClass(/lose/);
  await cell.click();
  await page.locator('[href^="#replay/"]:visible').click();
  await page.locator("input:visible").fill("600");
  // `frequency` has the winner's side, and can miss only in the first round.
  await expect(page.locator(".side-0 .tally b")).toHaveText(/^(599|600)$/);
  await expect(page.locator(".thrown use").first()).toHaveAttribute("href", "#hand-paper");
  await expectAccessible(page, "main");

  await page.setViewportSize(PHONE);
  for (const tab of await page.locator("nav a").all()) {
    await tab.click();
    await expect(tab).toHaveAttribute("aria-current", "true");
    await expectNoSidewaysScroll(page);
  }
});
