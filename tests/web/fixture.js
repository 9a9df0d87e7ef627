// The `test` that every spec uses. Whatever else a test checks, it fails on an
// error in the page, a request that leaves the book, or sideways scrolling.
import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { fileURLToPath } from "node:url";
import { BOOK, PAGES } from "../book.js";
import { holdTimers } from "./inspect.js";

export { expect };

/** Where `host` puts the book. Playwright answers for it, with no server. */
const SITE = "http://janken.test/some/prefix/";

/** For a test whose outcome no edition can change. */
export const ONCE = { tag: "@once" };

export const PHONE = { width: 360, height: 740 };

/** mdBook's `.content` scrolls by itself, so the window alone would not tell. */
export async function expectNoSidewaysScroll(page) {
  const wide = await page.evaluate(() =>
    [...document.querySelectorAll("html, .page-wrapper, .content")]
      .filter((box) => box.scrollWidth > box.clientWidth)
      .map((box) => `${box.className} by ${box.scrollWidth - box.clientWidth} px`),
  );
  expect.soft(wide, "scrolls sideways").toEqual([]);
}

export async function expectAccessible(page, part) {
  const { violations } = await new AxeBuilder({ page }).include(part).options({ preload: false }).analyze();
  expect(violations.filter(({ impact }) => ["serious", "critical"].includes(impact))).toEqual([]);
}

export const test = base.extend({
  /** How the addresses that a page may ask for begin. A test with a server adds its own. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the fixtures' names from it.
  allowed: ({}, use) => use([BOOK.href, SITE, "data:", "blob:"]),

  /** A test that provokes a fault takes it out of this list. */
  faults: [
    async ({ context, page, allowed }, use) => {
      const faults = [];
      // The last test had this context, and Playwright clears no storage for file://.
      await page.goto(new URL("../package.json", import.meta.url).href);
      await page.evaluate("localStorage.clear()");
      await page.goto("about:blank");
      context.on("weberror", (error) => faults.push(error.error().message));
      context.on("console", (line) => ["error", "warning"].includes(line.type()) && faults.push(line.text()));
      context.on("request", (request) => {
        if (!allowed.some((start) => request.url().startsWith(start))) faults.push(`asked for ${request.url()}`);
      });
      // The print page opens the print dialogue.
      await context.addInitScript("window.print = () => {}");
      await use(faults);
      await expectNoSidewaysScroll(page);
      expect(faults, "faults in the page").toEqual([]);
    },
    { auto: true },
  ],

  /** The edition's address on a web site that has the book under a prefix. */
  host: async ({ context, baseURL }, use) => {
    await context.route(`${SITE}**`, (route) =>
      route.fulfill({ path: fileURLToPath(route.request().url().replace(SITE, BOOK.href)) }),
    );
    await use(baseURL.replace(BOOK.href, SITE));
  },
});

/** Opens a page and waits for its figures and typefaces. */
export async function open(page, url) {
  await page.goto(url);
  await expect(page.locator(".fig:not([data-ready])")).toHaveCount(0, { timeout: 30_000 });
  await page.evaluate("document.fonts.ready.then(() => {})");
}

/** On the pages opened after this, a figure that plays by itself waits for `Figure.finish`. */
export const stopClock = (page) => page.addInitScript(holdTimers);

/** A figure or quiz on the page. */
export class Figure {
  constructor(root) {
    this.root = root;
    this.page = root.page();
    this.status = root.getByRole("status");
  }

  static named = (page, name) => new Figure(page.locator(`[data-figure="${name}"]`));

  static async open(page, name) {
    await stopClock(page);
    await open(page, PAGES.find(({ figures }) => figures.includes(name)).file);
    return Figure.named(page, name);
  }

  control(action, value) {
    const which = value === undefined ? "" : `[value="${value}"]`;
    return this.root.locator(`[data-action="${action}"]${which}:visible`);
  }

  /** Clicks the button with each value in turn, or the only one. */
  async press(action, ...values) {
    for (const value of values.length ? values : [undefined]) await this.control(action, value).click();
  }

  set = (action, value) => this.control(action).fill(String(value));

  async finish() {
    await this.page.evaluate("runTimers(1000)");
    await expect(this.status).toHaveAttribute("aria-busy", "false");
  }

  /** Expects these texts in the elements that match `selector`, or so many of them. */
  shows(selector, expected) {
    const found = expect(this.root.locator(selector));
    return typeof expected === "number" ? found.toHaveCount(expected) : found.toHaveText(expected);
  }

  /** Expects this message, as the edition has it, in the status. A blank with no value matches anything. */
  async says(english, values = {}) {
    const catalog = JSON.parse(await this.page.evaluate("JSON.stringify(window.janken.catalog ?? {})"));
    const literal = (text) =>
      String(catalog[text] ?? text)
        .replaceAll("`", "")
        .replace(/[$()*+.?[\\\]^|]/g, "\\$&");
    const pattern = literal(english).replace(/{(\w+)}/g, (_, name) => (name in values ? literal(values[name]) : ".+"));
    await expect(this.status).toHaveText(new RegExp(pattern));
  }

  /** The picture and the status, as text that the order of attributes does not change. */
  state = () =>
    this.root.evaluate(
      (root) =>
        [...root.querySelectorAll(".fig-stage, .fig-stage *, .fig-status")]
          .map((node) => [
            node.localName,
            node.value,
            ...[...node.attributes].map((a) => `${a.name}=${a.value}`).sort(),
          ])
          .join("\n") +
        root.querySelector(".fig-stage").textContent +
        root.querySelector(".fig-status").textContent,
    );
}
