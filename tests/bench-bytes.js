// Counts the bytes that `cargo class serve` sends when a class signs in and opens the heaviest chapter and its editor,
// and again after a restart. It needs `cargo build -p class` and a built book.
import { chromium } from "@playwright/test";
import { EDITIONS } from "./book.js";
import { findChromium } from "./chromium.js";
import { Classroom, Doorway } from "./class.js";

const PUPILS = 35;
const CHAPTER = "08-learning.html";

const browser = await chromium.launch({ executablePath: findChromium() });
for (const language of Object.keys(EDITIONS)) {
  const room = new Classroom();
  const door = await Doorway.to(room);
  const pupils = await Promise.all(Array.from({ length: PUPILS }, () => browser.newContext()));
  for (const when of ["for the first time", "after a restart"]) {
    await room.serve();
    const keys = await room.enrol(pupils.map((_, number) => `pupil ${number}`));
    Object.assign(door, { bytes: 0, connections: 0 });
    for (const [number, pupil] of pupils.entries()) {
      const page = await pupil.newPage();
      await page.goto(`${door.url}/${language === "en" ? "" : `${language}/`}${CHAPTER}#join=${keys[number]}`);
      await page.locator('.class-corner[data-state="saved"]').waitFor();
      await page.locator("[data-exercise] textarea").first().click();
      await page.locator(".cm-editor").first().waitFor();
      await page.evaluate("document.fonts.ready");
      await page.close();
    }
    console.log(`| ${language}, ${when} | ${(door.bytes / 1e6).toFixed(1)} MB | ${door.connections} connections |`);
    await room.kill();
  }
  await Promise.all([room.remove(), door.close(), ...pupils.map((pupil) => pupil.close())]);
}
await browser.close();
