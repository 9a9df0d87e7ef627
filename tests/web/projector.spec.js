// Full screen, as a teacher with a projector and a clicker uses it.
import { PAGES } from "../book.js";
import { expect, open, stopClock, test } from "./fixture.js";
import { pressAll } from "./inspect.js";

const SCREEN = { width: 1280, height: 720 };

/** What is on the screen: which figure or question, how much of the screen it takes, and its type's size. */
function measure(figure) {
  const body = figure.querySelector(".fig-body");
  const box = body.getBoundingClientRect();
  return {
    name:
      figure.dataset.figure ?? `question ${figure.querySelector("[data-action=question][aria-pressed=true]")?.value}`,
    fits: box.left >= 0 && box.top >= 0 && box.right <= innerWidth && box.bottom <= innerHeight,
    share: Math.max(box.width / innerWidth, box.height / innerHeight),
    type: (parseFloat(getComputedStyle(body).fontSize) * box.width) / body.offsetWidth,
  };
}

for (const { file, figures } of PAGES.filter(({ figures }) => figures.length > 0)) {
  test(`${file}: a clicker steps through figures that fill the screen, and closing keeps the place`, async ({
    page,
  }) => {
    await page.setViewportSize(SCREEN);
    await stopClock(page);
    await open(page, file);
    await page.evaluate("document.querySelectorAll('details:has(.fig)').forEach((fold) => (fold.open = true))");
    const questions = await page.locator("[data-action=question]").count();
    const steps = [...figures, ...Array.from({ length: questions }, (_, index) => `question ${index}`)];
    const button = page.locator("[data-fullscreen]").first();
    const place = () => button.evaluate((element) => Math.round(element.closest(".fig").getBoundingClientRect().top));
    await button.scrollIntoViewIfNeeded();
    const before = await place();
    await button.click();

    const full = page.locator(".fig.full");
    for (const name of steps) {
      const seen = await full.evaluate(measure);
      expect.soft(seen).toMatchObject({ name, fits: true });
      expect.soft(seen.share, `${name} fills the screen`).toBeGreaterThan(0.95);
      expect.soft(seen.type, `${name} has large type`).toBeGreaterThan(18);
      if (figures.includes(name)) await full.evaluate(pressAll);
      await expect.poll(async () => (await full.evaluate(measure)).fits, `${name} fits when used`).toBe(true);
      await page.keyboard.press("PageDown");
    }
    expect((await full.evaluate(measure)).name, "the last step stays").toBe(steps.at(-1));
    await page.keyboard.press("PageUp");
    expect((await full.evaluate(measure)).name).toBe(steps.at(-2) ?? steps[0]);

    await page.keyboard.press("Escape");
    await expect.poll(() => page.evaluate("document.fullscreenElement")).toBe(null);
    await expect(button).toBeFocused();
    expect(Math.abs((await place()) - before)).toBeLessThan(2);
  });
}
