// Readers with a keyboard, a translator, the system's colours, large text, or a strict host.
import { fileURLToPath } from "node:url";
import { PAGES } from "../book.js";
import { expect, expectNoSidewaysScroll, ONCE, open, PHONE, stopClock, test } from "./fixture.js";
import { misfits, painted, poke, translatableCode } from "./inspect.js";

const CHAPTER = PAGES.find(({ figures }) => figures.includes("branches"));

test("Tab reaches the contents button, and Enter and Space press it", ONCE, async ({ page }) => {
  await page.setViewportSize(PHONE);
  await open(page, CHAPTER.file);
  await page.keyboard.press("Tab");
  const button = page.locator("#mdbook-sidebar-toggle");
  await expect(button).toBeFocused();
  await expect(button).toHaveRole("button");
  await page.keyboard.press("Enter");
  await expect(page.locator("#mdbook-sidebar a").first()).toBeInViewport();
  await page.keyboard.press("Space");
  await expect(button).toHaveAttribute("aria-expanded", "false");
  await expect(page.locator("#mdbook-sidebar")).not.toBeInViewport();
});

test("Tab reaches a listing's copy and eye buttons, which cover no code", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await open(page, CHAPTER.file);
  const listing = page.locator("pre:has(.boring)").first();
  const [copy, eye] = await listing.getByRole("button").all();
  // Tab goes on from the last thing that had the focus.
  await listing.evaluate((pre) => {
    pre.tabIndex = -1;
    pre.focus();
  });
  for (const button of [copy, eye]) {
    await page.keyboard.press("Tab");
    await expect(button).toBeFocused();
  }
  await expect(listing.locator(".buttons")).toHaveCSS("opacity", "1");
  await page.keyboard.press("Enter");
  await expect(listing.locator(".boring").first()).toBeVisible();

  const overlaps = await page.locator("pre:visible > .buttons").evaluateAll((all) =>
    all.map((buttons) => {
      const code = buttons.parentElement.querySelector("code");
      const top = code.getBoundingClientRect().top + parseFloat(getComputedStyle(code).paddingTop);
      return buttons.lastElementChild.getBoundingClientRect().bottom - top;
    }),
  );
  expect(Math.max(...overlaps)).toBeLessThan(3);
});

test("code and formulas are closed to a translator, also when a figure draws them anew", async ({ page }) => {
  await open(page, "print.html");
  expect(await page.evaluate(translatableCode)).toEqual([]);
  await page.evaluate(poke, 0);
  expect(await page.evaluate(translatableCode)).toEqual([]);
  expect(await page.locator("main > p").evaluateAll((all) => all.every((p) => p.translate))).toBe(true);
});

test(
  "in forced colours, text takes the system's colours, and no bar, swatch or ring vanishes",
  ONCE,
  async ({ page }) => {
    await stopClock(page);
    await open(page, "print.html");
    await page.evaluate(poke, 0);
    const usual = await page.evaluate(painted);
    expect(usual.length).toBeGreaterThan(50);
    // The book's theme is a light one, whatever the system's is.
    await page.locator("#mdbook-theme-light").dispatchEvent("click");
    await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
    const kept = new Set(await page.evaluate(painted));
    expect(usual.filter((part) => !kept.has(part))).toEqual([]);
    await expect(page.locator(".fig-status").first()).toHaveCSS("color", "rgb(255, 255, 255)");
    await expect(page.locator(".fig-body").first()).toHaveCSS("background-color", "rgb(0, 0, 0)");
    await expect(page.locator(".picture .quiet").first()).toHaveCSS("fill", "rgb(255, 255, 255)");
  },
);

test("at twice the text size, every figure keeps to its frame", async ({ page }) => {
  const browser = await page.context().newCDPSession(page);
  const setSize = (standard) => browser.send("Page.setFontSizes", { fontSizes: { standard } });
  await setSize(32);
  try {
    await open(page, "print.html");
    await expect(page.locator(".fig").first()).toHaveCSS("font-size", "32px");
    for (const figure of await page.locator(".fig").all()) expect.soft(await figure.evaluate(misfits)).toEqual([]);
    await expectNoSidewaysScroll(page);
  } finally {
    await setSize(16);
  }
});

test.describe("under a Content Security Policy", ONCE, () => {
  /** As docs/browsers.md gives it. */
  const POLICY =
    "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; script-src 'self' 'unsafe-inline'";

  async function visit(page, host, baseURL, policy) {
    const headers = { "Content-Security-Policy": policy };
    await page.route(host + CHAPTER.file, (route) =>
      route.fulfill({ path: fileURLToPath(baseURL + CHAPTER.file), headers }),
    );
    await page.goto(host + CHAPTER.file);
  }

  test("that allows WebAssembly, the figures are alive", async ({ page, host, baseURL }) => {
    await visit(page, host, baseURL, `${POLICY} 'wasm-unsafe-eval'`);
    await expect(page.locator(".fig[data-ready]")).toHaveCount(CHAPTER.alive);
  });

  test("that forbids it, they say so, and advise no reload", async ({ page, host, baseURL, faults }) => {
    await visit(page, host, baseURL, POLICY);
    await expect(page.locator(".no-wasm:visible")).toHaveCount(CHAPTER.alive);
    await expect(page.locator(".fig-notice:visible")).toHaveCount(CHAPTER.alive);
    expect(faults.splice(0).filter((fault) => !fault.includes("WebAssembly"))).toEqual([]);
  });
});
