// Seeded random histories of pupils who share computers. `HISTORIES=200` runs that many, and a tenth in Chromium.
import { expect, test } from "@playwright/test";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { live } from "../histories/history.js";
import * as real from "../histories/real.js";
import * as simulated from "../histories/simulated.js";

const HISTORIES = Number(process.env.HISTORIES ?? 20);
/** A reply arrives after its pupil's work has been cleared from the browser. */
const LATE_REPLY = 159;

for (const seed of new Set([...Array.from({ length: HISTORIES }, (_, at) => at + 1), LATE_REPLY])) {
  test(`history ${seed}, on a network that loses and delays`, async () => {
    const book = test.info().outputPath();
    mkdirSync(join(book, "editor"));
    writeFileSync(join(book, "index.html"), "<html><head></head></html>");
    writeFileSync(join(book, "editor", "classroom.js"), "");
    const versions = await live({ seed, steps: 200, book, makeBrowser: simulated.makeBrowser });
    expect(versions.filter(({ wasSaved }) => wasSaved).length).toBeGreaterThan(0);
  });
}

for (let seed = 1; seed <= HISTORIES / 10; seed++) {
  test(`history ${seed}, in Chromium`, async ({ browser }) => {
    test.slow();
    const versions = await live({ seed, steps: 80, makeBrowser: (options) => real.makeBrowser(browser, options) });
    expect(versions.filter(({ wasSaved }) => wasSaved).length).toBeGreaterThan(0);
  });
}
