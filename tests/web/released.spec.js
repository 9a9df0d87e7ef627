// What a released book stored and saved still opens, whole. The fixtures came from that book: never edit them.
import { readFileSync } from "node:fs";
import { Desk, download, upload } from "./desk.js";
import { expect, Figure, open, test } from "./fixture.js";

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");
const STORED = JSON.parse(fixture("browser-v1.json"));
const FILE = fixture("work-v1.janken.json");
const SAVED = JSON.parse(FILE);

const dump = (page) => page.evaluate(() => ({ ...localStorage }));

async function store(page) {
  await page.goto("sources.html");
  await page.evaluate((all) => Object.assign(localStorage, all) && null, STORED);
}

/** Expects each piece in its desk, with its verdict and its past, and the same file when it is saved again. */
async function expectAllOfTheWork(page) {
  for (const [file, ids] of [
    [
      "01-if-else.html",
      [...Object.keys(SAVED.exercises), ...Object.keys(SAVED.listings).filter((id) => /^snippet/.test(id))],
    ],
    ["03-formula.html", ["judge:formula-judge"]],
  ]) {
    await open(page, file);
    for (const id of ids) {
      const { code, status, earlier } = SAVED.exercises[id] ?? SAVED.listings[id];
      const desk = new Desk(page.locator(`[data-run][data-work="${id}"], [data-exercise]:has([data-work="${id}"])`));
      await expect(desk.box).toHaveValue(code);
      if (status) await desk.has(status);
      if (earlier.length > 0) expect(await desk.earlier()).toEqual(earlier.map(({ code }) => code));
    }
  }
  await page.goto("my-work.html");
  await expect(page.locator("[data-my-work]").getByRole("textbox")).toHaveValue(SAVED.name);
  await expect(page.locator(".work-quiz i:not(.open)")).toHaveCount(2);
  const { work } = await download(page.locator('[data-action="save"]'));
  expect(work).toEqual({ ...SAVED, saved: work.saved });
}

test("a browser's storage opens, and reading it changes nothing", async ({ page }) => {
  await store(page);
  await expectAllOfTheWork(page);
  await expect((await Figure.open(page, "formula-lab")).control("formula")).toHaveValue("(a + 2 * b) % 3");
  expect(await dump(page)).toEqual(STORED);
});

test("a saved file loads", async ({ page }) => {
  await page.goto("my-work.html");
  await upload(page, FILE);
  await expect(page.locator('[data-of="1.1"]')).toHaveAttribute("data-state", "passed");
  await expectAllOfTheWork(page);
});
