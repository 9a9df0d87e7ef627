// Times one pupil's Checks while the rest of the class types. Each of those has answered every exercise, and saves as
// often as a page does. It needs `cargo build -p class` and a built book.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Classroom, ROOT } from "./class.js";
import { authored } from "./served.js";

const [CHECKS, BETWEEN_SAVES] = [41, 2000];
const NAMES = readdirSync(join(ROOT, "course", "exercises"));
const SOLUTION = authored(NAMES[0], "solution.rs");

/** @type {(name: string, code: string) => object} */
const piece = (name, code) => ({ code, starter: authored(name, "starter.rs"), edited: Date.now(), earlier: [] });
const ALL = Object.fromEntries(
  NAMES.map((name) => [name, { bases: [null], new: piece(name, authored(name, "solution.rs")) }]),
);

/** The median and the 95th percentile. @param {number[]} times */
function spread(times) {
  const at = (/** @type {number} */ share) => times.sort((a, b) => a - b)[Math.floor(share * times.length)].toFixed(0);
  return times.length > 0 ? `${at(0.5)} ms, ${at(0.95)} ms` : "";
}

/** @type {(times: number[], request: Promise<any>) => Promise<any>} */
function timed(times, request) {
  const start = performance.now();
  return request.finally(() => times.push(performance.now() - start));
}

/** @param {number} typists */
async function measure(typists) {
  const room = new Classroom();
  /** @type {Record<"checks" | "saves", number[]>} */
  const { checks, saves } = { checks: [], saves: [] };
  try {
    await room.serve();
    const [checker, ...keys] = await room.enrol(Array.from({ length: typists + 1 }, (_, pupil) => `pupil ${pupil}`));
    const revisions = new Map();
    for (const key of [checker, ...keys]) revisions.set(key, (await room.post("save", key, { pieces: ALL })).revision);
    const first = piece(NAMES[0], SOLUTION);
    const typing = keys.map(async (key, pupil) => {
      await sleep((BETWEEN_SAVES * pupil) / typists);
      for (let code = SOLUTION; checks.length < CHECKS;) {
        const pieces = { [NAMES[0]]: { bases: [code], new: { ...first, code: (code += "// more\n") } } };
        const saved = timed(saves, room.post("save", key, { seen: revisions.get(key), pieces }));
        revisions.set(key, (await Promise.all([saved, sleep(BETWEEN_SAVES)]))[0].revision);
      }
    });
    for (await sleep(BETWEEN_SAVES); checks.length < CHECKS; await sleep(500)) {
      const code = `${SOLUTION}\npub const MINE: usize = ${checks.length};`;
      const { output } = await timed(checks, room.post("run", checker, { task: "1.1", code, saved: true }));
      if (!output?.includes("passed")) throw new Error("1.1 did not pass");
    }
    await Promise.all(typing);
    console.log(`| ${typists} | ${spread(checks)} | ${spread(saves)} |`);
  } finally {
    await room.remove();
  }
}

console.log("| Pupils typing | A Check | A save |");
for (const typists of [0, 40, 400]) await measure(typists);
