// What holds for every figure, whatever it shows.
import { PAGES } from "../book.js";
import { expect, expectNoSidewaysScroll, Figure, ONCE, open, PHONE, stopClock, test } from "./fixture.js";
import { controls, misfits, pressAll, unfold } from "./inspect.js";

/** Uses a control with the mouse or a finger. A slider goes to its far end. */
async function point(how, control, { type, atEnd }) {
  const box = type === "range" && (await control.boundingBox());
  await control[how](box ? { position: { x: atEnd ? 2 : box.width - 2, y: box.height / 2 } } : {});
  if (type === "text") await control.page().keyboard.type("1");
}

async function key(control, { type, atEnd }) {
  await control.press({ button: "Enter", text: "1", range: atEnd ? "ArrowLeft" : "ArrowRight" }[type]);
  await expect(control).toBeFocused();
}

/** Expects `use` to change the figure through each of its actions. */
async function useEach(figure, use) {
  const found = await figure.root.evaluate(controls);
  expect(found, "something to change").not.toEqual([]);
  const first = await figure.state();
  for (const about of found) {
    await use(figure.control(about.action, about.value), about);
    expect.soft((await figure.state()) !== first, `${about.action} changes the figure`).toBe(true);
    await figure.control("reset").dispatchEvent("click");
    expect.soft(await figure.state(), `reset undoes ${about.action}`).toBe(first);
  }
}

async function checkPointerAndKeys(figure) {
  // A screen reader announces changes to a live region, but not a new region.
  const region = await figure.status.elementHandle();
  const said = new Set([await region.textContent()]);
  await useEach(figure, async (control, about) => {
    await point("click", control, about);
    await figure.page.evaluate("runTimers(1)");
    said.add(await region.textContent());
  });
  expect.soft(said.size, "the status changes").toBeGreaterThan(1);
  await useEach(figure, key);
  expect.soft(await region.evaluate((node) => node.isConnected), "the status stays in the page").toBe(true);

  const address = figure.page.url();
  for (const arrow of ["ArrowRight", "ArrowLeft"]) await figure.control("reset").press(arrow);
  await expect(figure.control("reset")).toBeFocused();
  expect(figure.page.url()).toBe(address);
}

async function checkSeed(figure) {
  const play = async (seed) => {
    // A new seed keeps the settings, which the last play has changed.
    await figure.press("reset");
    await figure.set("seed", seed);
    const first = await figure.state();
    return first + (await figure.root.evaluate(pressAll)) + (await figure.state());
  };
  const played = await play(5);
  expect.soft((await play(6)) !== played, "another seed plays differently").toBe(true);
  expect.soft(await play(5), "a seed plays the same again").toBe(played);
  await figure.set("seed", "five");
  await figure.says("A seed is a whole number, such as 42.");
  await figure.press("reseed");
  await expect(figure.control("seed")).toHaveValue(/^\d\d+$/);
}

async function checkTouchAndFit(figure, name) {
  const found = new Set(await figure.root.evaluate(misfits));
  // Quizzes have a spec of their own.
  if (name) {
    await useEach(figure, async (control, about) => {
      await point("tap", control, about);
      await figure.finish();
      for (const misfit of await figure.root.evaluate(misfits)) found.add(misfit);
      await expectNoSidewaysScroll(figure.page);
    });
  }
  expect.soft([...found], `${name ?? "the quiz"} fits`).toEqual([]);
}

for (const { file, figures } of PAGES) {
  test(`${file} on a phone: everything fits, is legible and answers to touch`, async ({ page }) => {
    await page.setViewportSize(PHONE);
    await stopClock(page);
    await open(page, file);
    await page.evaluate(unfold);
    for (const root of await page.locator(".fig").all()) {
      const name = await root.getAttribute("data-figure");
      await test.step(name ?? "quiz", () => checkTouchAndFit(new Figure(root), name));
    }
  });

  if (figures.length === 0) continue;
  test(`${file}: each figure has mouse, keys, status, reset and seed`, ONCE, async ({ page }) => {
    await page.setViewportSize({ width: 1280, height: 960 });
    await stopClock(page);
    await open(page, file);
    for (const name of figures) {
      await test.step(name, async () => {
        const figure = Figure.named(page, name);
        await checkPointerAndKeys(figure);
        if (await figure.control("seed").count()) await checkSeed(figure);
      });
    }
  });
}

test("outside a figure, an arrow key still turns the page", ONCE, async ({ page }) => {
  await open(page, PAGES[0].file);
  await page.keyboard.press("ArrowRight");
  await page.waitForURL(PAGES[1].file);
});
