// Prints pages of a built book as PDFs, for `cargo xtask dist`:
// node print.js BOOK_FOLDER OUT_FOLDER JOBS_AS_JSON
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { isDeepStrictEqual } from "node:util";
// The project's Node packages are installed once, beside the browser tests.
import { launch } from "../../../tests/chromium.js";
import { bind, faults, handOut, numberLinks, unlink } from "./layout.js";

/** @typedef {{page: string, section: string | null, file: string}} Job */
/** @typedef {import("../../../tests/chromium.js").Page} Page */

/** The width of the text on a sheet in pixels, as theme/styles/print.css sets it. */
const WIDTH = 605;

/**
 * The page of each link's target, by its id. CSS cannot ask Chromium for that,
 * but its PDFs list their pages, in order, and their targets in plain text.
 * @type {(pdf: Buffer) => Record<string, number>}
 */
function pageNumbers(pdf) {
  const text = pdf.toString("latin1");
  const pages = [...text.matchAll(/^(\d+) 0 obj\s*<<\/Type \/Page\s/gm)].map(([, object]) => object);
  const targets = [...text.matchAll(/\/(\S+) \[(\d+) 0 R \/XYZ/g)];
  return Object.fromEntries(targets.map(([, id, object]) => [id, pages.indexOf(object) + 1]));
}

/** @type {(page: string) => boolean} */
const isWhole = (page) => /(^|[\\/])print\.html$/.test(page);

/** @type {(page: Page, source: string, section: string | null) => Promise<Buffer>} */
async function print(page, source, section) {
  const isBook = isWhole(source);
  await page.goto(pathToFileURL(source).href, { timeout: 120_000 });
  await page.waitForFunction("!document.querySelector('.fig:not([data-ready], [data-failed])')");
  await (isBook ? page.evaluate(bind) : page.evaluate(handOut, section));
  await page.evaluate(unlink, isBook ? "a.header, a[download]" : "a:not([href^='http'])");
  await page.evaluate("document.fonts.ready.then(() => {})");

  const found = await page.evaluate(faults);
  if (found.length > 0) throw new Error(found.join("\n"));

  const options = { preferCSSPageSize: true, printBackground: true, outline: true, tagged: true };
  const first = await page.pdf(options);
  if (!isBook) return first;
  const numbers = pageNumbers(first);
  await page.evaluate(numberLinks, numbers);
  const pdf = await page.pdf(options);
  if (!isDeepStrictEqual(pageNumbers(pdf), numbers)) throw new Error("filling in the page numbers moved a page");
  return pdf;
}

/** @type {(book: string, out: string, jobs: Job[]) => Promise<void>} */
async function printAll(book, out, jobs) {
  // The whole books go first, since they take longest.
  jobs.sort((a, b) => Number(isWhole(b.page)) - Number(isWhole(a.page)));
  // Hinting spaces letters for a screen's pixels, which is uneven on paper.
  const browser = await launch(["--font-render-hinting=none"]);
  const work = async () => {
    const page = await browser.newPage({ viewport: { width: WIDTH, height: 900 }, offline: true });
    await page.emulateMedia({ media: "print", colorScheme: "light", reducedMotion: "reduce" });
    // mdBook's print page opens the print dialogue.
    await page.addInitScript("window.print = () => {}");
    for (let job; (job = jobs.shift());) {
      const { file } = job;
      const pdf = await print(page, join(book, job.page), job.section).catch((error) => {
        throw new Error(`${file}: ${error.message}`);
      });
      writeFileSync(join(out, file), pdf);
      console.log(`Printed ${file}`);
    }
  };
  try {
    await Promise.all([work(), work()]);
  } finally {
    await browser.close();
  }
}

await printAll(process.argv[2], process.argv[3], JSON.parse(process.argv[4])).catch((error) => {
  console.error(error.message);
  process.exitCode = 2;
});
