// How long a press takes to show, in a room of 40 of whom one and the teacher are in Chromium.
// It needs `cargo build -p class` and a built book.
import { setTimeout as sleep } from "node:timers/promises";
import { launch } from "./chromium.js";
import { Classroom } from "./class.js";
import { authored } from "./served.js";

const [PUPILS, ROUNDS] = [40, 15];
const LEAGUE = authored("08-2-league", "solution.rs");

/** @param {number[]} times */
function summary(times) {
  times.sort((a, b) => a - b);
  return `${times[times.length >> 1].toFixed(0)} ms, ${times[times.length - 1].toFixed(0)} ms`;
}

/** @param {number} checkers How many press Check on 8.2, again and again. */
async function measure(checkers) {
  const [room, browser] = [new Classroom(), await launch([])];
  let isOver = false;
  try {
    await room.serve();
    const keys = await room.enrol(Array.from({ length: PUPILS }, (_, pupil) => `pupil ${pupil}`));
    const [teacher, pupil] = [await browser.newPage(), await browser.newPage()];
    await teacher.goto(`${room.grid}?play`);
    await pupil.goto(`${room.url}/05-bitmask.html#join=${keys[0]}`);
    await pupil.locator('[data-action="help"]').waitFor();

    /** @param {(last: any) => Promise<unknown>} ask */
    const again = async (ask) => {
      try {
        for (let last; !isOver;) last = await ask(last);
      } catch (error) {
        if (!isOver) throw error;
      }
    };
    for (const key of keys.slice(1)) again((last) => room.post("live", key, { seen: last?.revision }));
    let [sent, passed] = [0, 0];
    /** @param {string} key */
    const check = async (key) => {
      const { output } = await room.post("run", key, {
        task: "8.2",
        code: `${LEAGUE}\npub const TRY: u32 = ${sent++};`,
      });
      if (!output?.includes("passed")) throw new Error("8.2 did not pass");
      passed++;
    };
    for (const key of keys.slice(1, 1 + checkers)) again(() => check(key));

    /** @type {(page: import("./chromium.js").Page, wanted: {selector: string, count: number}, press: () => Promise<unknown>) => Promise<number>} */
    async function time(page, wanted, press) {
      const shown = page.waitForFunction(
        ({ selector, count }) => document.querySelectorAll(selector).length === count && Date.now(),
        wanted,
        { polling: 10 },
      );
      const start = Date.now();
      await press();
      return Number(await (await shown).jsonValue()) - start;
    }
    /** @param {string} move */
    const play = async (move) => {
      const turn = Number((await (await fetch(`${room.grid}?game`)).text()).match(/data-turn="(\d+)/)?.[1]);
      await room.teach({ action: "play", turn, move, groups: 0 });
    };
    const [calls, throws] = /** @type {number[][]} */ ([[], []]);
    for (let round = 0; round < ROUNDS; round++) {
      calls.push(await time(pupil, { selector: ".class-game [value]", count: 3 }, () => play("call")));
      const { turn } = (await room.post("live", keys[1])).game;
      const all = () => Promise.all(keys.map((key) => room.post("press", key, { turn, choice: 0 })));
      throws.push(await time(teacher, { selector: ".down", count: PUPILS }, all));
      await play("next");
      await sleep(1000 + 37 * round);
    }
    console.log(`| ${checkers} | ${summary(calls)} | ${summary(throws)} | ${passed} Checks |`);
  } finally {
    isOver = true;
    await browser.close();
    await room.remove();
  }
}

await measure(0);
await measure(30);
