// What holds for every page.
import AxeBuilder from "@axe-core/playwright";
import { PAGES } from "../book.js";
import { expect, expectNoSidewaysScroll, ONCE, open, PHONE, test } from "./fixture.js";
import { holdEngine, moving, poke, sampleLooks, shifted, unfold } from "./inspect.js";

const THEMES = ["light", "rust", "coal", "navy", "ayu"];

const COLOUR_RULES = ["color-contrast", "link-in-text-block"];
const OPTIONS = { resultTypes: ["violations"], preload: false };

const serious = ({ violations }) =>
  violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html, any }) => `${id}: ${html.slice(0, 90)} ${any[0]?.message ?? ""}`));

/** Runs some rules with the copy of axe-core that the builder left in the page, since it is slow to load. */
async function findings(page, runOnly) {
  return serious(await page.evaluate((options) => window.axe.run("main", options), { ...OPTIONS, runOnly }));
}

async function colourFindings(page) {
  await page.evaluate(sampleLooks);
  await page.evaluate('axe.configure({ rules: [{ id: "color-contrast", selector: "[data-sample]" }] })');
  return findings(page, COLOUR_RULES);
}

async function checkThemes(page) {
  for (const [turn, theme] of THEMES.entries()) {
    await page.locator(`#mdbook-theme-${theme}`).dispatchEvent("click");
    await expect(page.locator("html")).toContainClass(theme);
    expect.soft(await colourFindings(page), theme).toEqual([]);
    // Each theme sees the figures in another state.
    await page.evaluate(poke, turn);
  }
}

for (const { file, alive } of PAGES) {
  test(`${file} comes alive under a URL prefix, nothing shifts, and axe finds nothing serious`, async ({ page, host }, {
    project,
  }) => {
    await page.addInitScript(holdEngine);
    await page.goto(host + file);
    await expect(page.locator("html")).toHaveAttribute("lang", project.name);
    await expectNoSidewaysScroll(page);
    await expect(page.locator(".fig[data-ready]")).toHaveCount(0);
    if (alive) expect(await page.evaluate(shifted)).toEqual([]);
    await expect(page.locator(".fig[data-ready]")).toHaveCount(alive);

    await page.evaluate(unfold);
    const axe = new AxeBuilder({ page })
      .setLegacyMode()
      .include("main")
      .options({ ...OPTIONS });
    expect.soft(serious(await axe.disableRules(COLOUR_RULES).analyze())).toEqual([]);
    // A theme changes only colours, and an edition changes none.
    if (project.name === "en") await checkThemes(page);

    // Listings scroll only in a narrow window.
    const wide = page.viewportSize();
    await page.setViewportSize(PHONE);
    await expect.poll(() => findings(page, ["scrollable-region-focusable"])).toEqual([]);
    await page.setViewportSize(wide);
  });
}

test("one faint sentence among many is found", ONCE, async ({ page }) => {
  await open(page, "sources.html");
  await page
    .locator("main p")
    .last()
    .evaluate((sentence) => (sentence.style.color = "#eee"));
  await new AxeBuilder({ page }).setLegacyMode().withRules("document-title").analyze();
  expect(await colourFindings(page)).toContainEqual(expect.stringContaining("color-contrast"));
});

// The print page holds every figure, so one visit checks them all.
const ALIVE = PAGES.reduce((sum, { alive }) => sum + alive, 0);
const FIGURES = PAGES.flatMap(({ figures }) => figures).length;

async function expectStillPictures(page) {
  await expect(page.locator("[data-figure] .fig-stage:visible")).toHaveCount(FIGURES);
  await expect(page.locator("[data-figure] .fig-status:visible", { hasText: /\S/ })).toHaveCount(FIGURES);
  const heights = await page.locator("[data-figure] .fig-stage").evaluateAll((all) => all.map((s) => s.offsetHeight));
  expect(Math.min(...heights)).toBeGreaterThan(60);
}

test("the print page comes alive, and prints still pictures", async ({ page }) => {
  await open(page, "print.html");
  await expect(page.locator(".fig[data-ready]")).toHaveCount(ALIVE);
  await expect(page.locator(".fig-notice:visible")).toHaveCount(0);
  const clock = page.locator('[data-figure="clock"]');
  await clock.locator('[data-action="a"][value="2"]').click();
  await expect(clock.locator(".sum")).toContainText("(2 - ");

  await page.emulateMedia({ media: "print" });
  await expectStillPictures(page);
  await expect(page.locator(".fig-tools:visible")).toHaveCount(0);
});

test("figures move, unless the reader asks for reduced motion", ONCE, async ({ page }) => {
  await open(page, "print.html");
  await expect(page.locator('.fig [aria-busy="true"]'), "figures that play unasked").toHaveCount(0);
  await page.evaluate(poke, 0);
  expect(await page.evaluate(moving)).toEqual([]);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  expect(await page.evaluate(moving)).not.toEqual([]);
});

test("when the engine does not load, each figure says so and stays readable", ONCE, async ({ page, host, faults }) => {
  await page.route("**/engine*.js", (route) => route.abort());
  await page.goto(`${host}print.html`);
  await expect(page.locator(".no-engine:visible")).toHaveCount(ALIVE);
  await expect(page.locator(".fig :is(button, input):enabled")).toHaveCount(0);
  await expectStillPictures(page);
  expect(faults.splice(0).map((fault) => fault.split(":")[0])).toEqual([
    "Failed to load resource",
    ...Array(ALIVE).fill("A figure stopped"),
  ]);
});

test.describe("without scripts", ONCE, () => {
  test.use({ javaScriptEnabled: false });

  test("each figure is a still picture, and says so", async ({ page }) => {
    await page.goto("print.html");
    await expect(page.locator(".no-script:visible")).toHaveCount(FIGURES);
    await expect(page.locator(".quiz-question:not(:visible)"), "hidden questions").toHaveCount(0);
    await expect(page.locator(".fig :is(button, input):enabled, .fig-tools:visible")).toHaveCount(0);
    await expectStillPictures(page);
  });
});
