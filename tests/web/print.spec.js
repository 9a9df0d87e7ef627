// Single pages, as a browser's own Print gives them.
import { execFileSync } from "node:child_process";
import { PAGES } from "../book.js";
import { expect, open, test } from "./fixture.js";

/** Lines break where they will, and a PDF has ligatures. */
const squeeze = (text) => text.normalize("NFKC").replace(/\s/g, "");

/** The text of each sheet, as Poppler reads it. */
async function sheets(page, options) {
  const input = await page.pdf({ preferCSSPageSize: true, ...options });
  return execFileSync("pdftotext", ["-raw", "-", "-"], { input, encoding: "utf8" })
    .split("\f")
    .slice(0, -1)
    .map(squeeze);
}

test("a page begins with its title", async ({ page }) => {
  for (const file of [PAGES[0].file, "04-wall.html", "worksheet.html", PAGES.at(-1).file]) {
    await page.goto(file);
    const title = squeeze(await page.locator("main h1").textContent());
    const [first] = await sheets(page, { pageRanges: "1" });
    // The sheet's number comes first.
    expect.soft(first.replace(/^1/, "").slice(0, title.length), file).toBe(title);
  }
});

test("a hint or a solution is printed only if the reader has opened it", async ({ page }) => {
  await open(page, "01-if-else.html");
  const folds = page.locator(".folds details");
  const texts = (await folds.evaluateAll((all) => all.map((fold) => fold.querySelector("p").textContent))).map(squeeze);
  expect(texts.length).toBeGreaterThan(3);
  const printed = async () => {
    const paper = (await sheets(page)).join("");
    return texts.filter((text) => paper.includes(text));
  };
  expect(await printed()).toEqual([]);
  await folds.first().locator("summary").click();
  expect(await printed()).toEqual([texts[0]]);
});

test("the worksheet is two sides, and its printer icon prints it", async ({ page }) => {
  await open(page, "worksheet.html");
  expect(await sheets(page)).toHaveLength(2);

  await page.evaluate(() => {
    window.print = () => (window.printed = location.href);
  });
  const url = page.url();
  await page.locator("#print-button").click();
  expect(await page.evaluate("window.printed")).toBe(url);
  expect(page.url()).toBe(url);

  await page.goto(PAGES[0].file);
  await page.locator("#print-button").click();
  await expect(page, "elsewhere it prints the book").toHaveURL(/print\.html$/);
});
