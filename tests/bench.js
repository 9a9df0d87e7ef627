// Times every figure of the built book, and prints a Markdown table:
// npm run bench [-- FIGURE...]. docs/measurements.md gives the method.
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { BOOK, PAGES } from "./book.js";
import { findChromium } from "./chromium.js";

/**
 * Runs in the page. Takes a figure through the same inputs five times, and
 * returns each input with its median time in milliseconds.
 * @param {Element} figure
 * @returns {Promise<{input: string, ms: number}[]>}
 */
async function measure(figure) {
  const setTimer = window.setTimeout;
  /** @type {{tick?: () => void}} */
  const waiting = {};
  /** @type {{input: string, ms: number}[]} */
  let taken = [];
  /** @type {<T extends HTMLElement = HTMLInputElement>(selector: string) => T[]} */
  const all = (selector) => Array.from(figure.querySelectorAll(`.fig-stage ${selector}`));

  /** @type {(input: string, act: () => void) => void} */
  const time = (input, act) => {
    // The figure's timer is caught, so that its ticks can be timed too.
    Object.assign(window, { setTimeout: (/** @type {() => void} */ tick) => void (waiting.tick = tick) });
    delete waiting.tick;
    const start = performance.now();
    act();
    figure.getBoundingClientRect();
    taken.push({ input, ms: performance.now() - start });
    window.setTimeout = setTimer;
  };
  /** @type {(control: HTMLInputElement, value: string | number) => void} */
  const enter = (control, value) =>
    time(`${control.dataset.action} = ${String(value).slice(0, 8)}`, () => {
      control.value = String(value);
      control.dispatchEvent(new Event("input", { bubbles: true }));
    });
  /** @type {(button: HTMLInputElement) => void} */
  const press = (button) => time(`${button.dataset.action} ${button.value}`.trim(), () => button.click());
  const playOn = () => {
    for (let ticks = 0; ticks < 60 && waiting.tick; ticks++) time("tick", waiting.tick);
  };

  /** @type {(typeof taken)[]} */
  const passes = [];
  while (passes.length < 5) {
    passes.push((taken = []));
    press(/** @type {HTMLInputElement} */ (figure.querySelector('[data-action="reset"]')));
    // Sliders are left at their highest, and buttons that add rounds are pressed again and again.
    for (const slider of all('[type="range"]')) {
      const [least, span] = [Number(slider.min), Number(slider.max) - Number(slider.min)];
      for (let step = 0; step <= 30; step++) enter(slider, least + Math.round((span * step) / 30));
      playOn();
    }
    for (const button of all("button")) {
      const presses = button.hasAttribute("value") ? 1 : 21;
      const usable = () => button.isConnected && button.ariaDisabled !== "true";
      for (let count = 0; count < presses && usable(); count++) press(button);
      playOn();
    }
    for (const slider of all('[type="range"]')) for (const end of [slider.min, slider.max]) enter(slider, end);
    for (const field of all('[type="text"]')) enter(field, `${"(".repeat(19)}${"a*b+".repeat(40)}a${")".repeat(19)}`);
    await new Promise(requestAnimationFrame);
  }
  return passes[0].map(({ input }, index) => ({
    input,
    ms: passes.map((pass) => pass[index].ms).sort((a, b) => a - b)[2],
  }));
}

/** Runs in the page: the sum of its layout shifts so far. */
async function layoutShift() {
  await document.fonts.ready;
  await new Promise((resolve) => setTimeout(resolve, 300));
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: "layout-shift", buffered: true });
  return observer.takeRecords().reduce((sum, shift) => sum + Number(shift.toJSON().value), 0);
}

const only = process.argv.slice(2);
const browser = await chromium.launch({ executablePath: findChromium() });
console.log(`${cpus()[0].model}, ${cpus().length} cores, Chromium ${browser.version()}\n`);
console.log("| Figure | Median, ms | Slowest, ms | Slowest input | Target, ms | Layout shift |");
console.log("| --- | --: | --: | --- | --- | --: |");
for (const { file, figures } of PAGES) {
  for (const name of figures.filter((name) => only.length === 0 || only.includes(name))) {
    const page = await browser.newPage({ offline: true });
    // Only shifts in view count, so the figure is on the screen before its engine starts.
    await page.addInitScript(`const { instantiate } = WebAssembly;
      WebAssembly.instantiate = (bytes) => new Promise((go) => (window.go = go)).then(() => instantiate(bytes))`);
    await page.goto(new URL(file, BOOK).href);
    const figure = page.locator(`[data-figure="${name}"]`);
    await figure.scrollIntoViewIfNeeded();
    const before = await page.evaluate(layoutShift);
    await page.waitForFunction("window.go?.() ?? document.querySelector('[data-ready]')");
    const shift = (await page.evaluate(layoutShift)) - before;

    const times = (await figure.evaluate(measure)).sort((a, b) => b.ms - a.ms);
    const [slowest, median] = [times[0], times[times.length >> 1]];
    const target = name === "big-crowd" ? 50 : 16;
    const verdict = `${target}${slowest.ms > target ? ", **missed**" : ""}`;
    const cells = [
      name,
      median.ms.toFixed(1),
      slowest.ms.toFixed(1),
      `\`${slowest.input}\``,
      verdict,
      shift.toFixed(3),
    ];
    console.log(`| ${cells.join(" | ")} |`);
    await page.close();
  }
}
await browser.close();
