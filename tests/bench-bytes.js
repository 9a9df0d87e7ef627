// Counts the bytes that `cargo class serve` sends when a class opens the heaviest chapter and its editor, and again
// after a restart. It needs `cargo build -p class` and a built book.
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { chromium } from "@playwright/test";
import { EDITIONS } from "./book.js";
import { findChromium } from "./chromium.js";
import { Classroom } from "./class.js";

const PUPILS = 35;
const CHAPTER = "08-learning.html";

let room = new Classroom();
let [bytes, connections] = [0, 0];
// The pupils' address stays the same, whichever port the server has.
const meter = createServer((pupil) => {
  const server = connect(Number(new URL(room.url).port), "127.0.0.1");
  connections++;
  server.on("data", (data) => (bytes += data.length));
  pupil.pipe(server).pipe(pupil);
  for (const end of [pupil, server]) end.on("error", () => [pupil, server].forEach((one) => one.destroy()));
}).listen(0, "127.0.0.1");
await once(meter, "listening");
const { port } = /** @type {import("node:net").AddressInfo} */ (meter.address());

const browser = await chromium.launch({ executablePath: findChromium() });
for (const language of Object.keys(EDITIONS)) {
  const pupils = await Promise.all(Array.from({ length: PUPILS }, () => browser.newContext()));
  for (const when of ["for the first time", "after a restart"]) {
    await room.serve();
    [bytes, connections] = [0, 0];
    for (const pupil of pupils) {
      const page = await pupil.newPage();
      await page.goto(`http://127.0.0.1:${port}/${language === "en" ? "" : `${language}/`}${CHAPTER}`);
      await page.locator("[data-exercise] textarea").first().click();
      await page.locator(".cm-editor").first().waitFor();
      await page.evaluate("document.fonts.ready");
      await page.close();
    }
    console.log(`| ${language}, ${when} | ${(bytes / 1e6).toFixed(1)} MB | ${connections} connections |`);
    await room.remove();
    room = new Classroom();
  }
  await Promise.all(pupils.map((pupil) => pupil.close()));
}
await Promise.all([browser.close(), room.remove()]);
meter.close();
