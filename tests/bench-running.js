// Weighs the built book's pages and editor, times Check and Step through under `cargo xtask serve`,
// and prints a Markdown table: npm run bench-running. docs/measurements.md gives the method.
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { EDITIONS, PAGES } from "./book.js";
import { findChromium } from "./chromium.js";
import { authored, Served } from "./served.js";
import { editorBytes, gzipped, stepperBytes } from "./sizes.js";

/**
 * Runs in the page. Puts `code` in an exercise, and times five presses of a button.
 * @param {{name: string, code: string, action: string}} exercise
 * @returns {Promise<number>} The median, in milliseconds.
 */
async function timePress({ name, code, action }) {
  const [{ host }] = window.janken.desks.filter(({ id }) => id === name);
  const times = [];
  for (let press = 0; press < 5; press++) {
    localStorage.setItem(`janken-work-v1:${name}`, JSON.stringify({ code: `${code}// ${press}\n`, earlier: [] }));
    dispatchEvent(new Event("storage"));
    const start = performance.now();
    await new Promise((resolve) => {
      const isDone = () => host.dataset.status && (action === "check" || host.querySelector(".steps"));
      new MutationObserver(() => isDone() && resolve(null)).observe(host, { attributes: true, subtree: true });
      /** @type {HTMLElement} */ (host.querySelector(`[data-action="${action}"]`)).click();
    });
    host.getBoundingClientRect();
    times.push(performance.now() - start);
    /** @type {HTMLElement | null} */ (host.querySelector('[data-action="close"]'))?.click();
    if (host.dataset.status !== "passed") throw new Error(`${name}'s solution is ${host.dataset.status}`);
  }
  return times.sort((a, b) => a - b)[2];
}

/** @type {(what: string, value: number, target: number, unit: string) => void} */
const report = (what, value, target, unit) =>
  console.log(
    `| ${what} | ${value.toFixed(unit === "s" ? 2 : 0)} ${unit} | ${target} ${unit}${value > target ? ", **missed**" : ""} |`,
  );

const CHAPTERS = PAGES.map(({ file }) => file).filter((file) => /^\d/.test(file));
const browser = await chromium.launch({ executablePath: findChromium() });
console.log(`${cpus()[0].model}, ${cpus().length} cores, Chromium ${browser.version()}\n`);
console.log("| What | Measured | Target |\n| --- | --: | --: |");

for (const [language, edition] of Object.entries(EDITIONS)) {
  const loads = [];
  for (const file of CHAPTERS) {
    const page = await browser.newPage({ offline: true });
    /** @type {Set<string>} */
    const asked = new Set();
    page.on("request", (request) => request.resourceType() !== "font" && asked.add(request.url()));
    await page.goto(edition + file);
    loads.push({ file, bytes: gzipped([...asked].filter((url) => url.startsWith("file:"))) });
    await page.close();
  }
  const [{ file, bytes }] = loads.sort((a, b) => b.bytes - a.bytes);
  report(`First load of the heaviest chapter, ${language} (${parseInt(file)})`, bytes / 1000, 330, "KB");
  report(`The editor and all that it needs, ${language}`, editorBytes(edition) / 1000, 200, "KB");
  report(`The stepper and its heaviest listing, ${language}`, stepperBytes(edition) / 1000, 200, "KB");
}

const served = new Served(CHAPTERS.map((file) => parseInt(file)));
try {
  await served.start();
  const page = await browser.newPage();
  for (const [action, what] of [
    ["check", "finding"],
    ["step", "first step"],
  ]) {
    const checks = [];
    for (const file of CHAPTERS) {
      await page.goto(served.url + file);
      await page.waitForFunction("window.janken.tools");
      const desks = await page.evaluate(() => window.janken.desks.map(({ id, task }) => ({ name: id, task })));
      for (const { name, task } of desks.filter(({ name }) => !name.includes(":"))) {
        checks.push({
          task,
          ms: await page.evaluate(timePress, { name, action, code: authored(name, "solution.rs") }),
        });
      }
    }
    checks.sort((a, b) => b.ms - a.ms);
    report(
      `From press to ${what} under \`serve\`, median of ${checks.length} exercises`,
      checks[checks.length >> 1].ms / 1000,
      1,
      "s",
    );
    for (const { task, ms } of checks.filter(({ ms }, place) => place === 0 || ms > 1000))
      report(`The same for ${task}`, ms / 1000, 1, "s");
  }
} finally {
  await served.remove();
  await browser.close();
}
