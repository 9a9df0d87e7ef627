// Firefox gives each page opened from a file a storage of its own, so "My work"
// would be empty and the language switch would leave the reader's code behind.
// Every page therefore keeps its storage in step with that of one hidden frame.
import { QUIZ_KEY } from "../shared/answers.js";
import { make } from "../shared/dom.js";
import { janken } from "../shared/janken.js";
import { parseObject } from "../shared/json.js";
import { merge } from "../shared/merge.js";
import * as storage from "../shared/storage.js";
import * as work from "../shared/work.js";

/** What this page and the frame last agreed on. */
const AGREED_KEY = "janken-shelf-v1";
const frame = make("iframe", { src: janken.book?.sharedFrame ?? "", hidden: "" });

/** Both sides have changed. @type {(key: string, mine: string, theirs: string) => string} */
function mergeTexts(key, mine, theirs) {
  if (key === work.NAME_KEY) return mine || theirs;
  if (key === QUIZ_KEY) return JSON.stringify({ ...parseObject(mine), ...parseObject(theirs) });
  const [here, there] = [mine, theirs].map(work.parse);
  const merged = merge(here, there, { theirsWins: (here.edited ?? 0) <= (there.edited ?? 0), why: "tab" });
  // Both are this reader's own, so neither's versions come first.
  merged.earlier.sort((a, b) => b.at - a.at);
  return JSON.stringify(merged);
}

/** What the frame last said that it holds; nothing while it has an offer to answer. @type {Record<string, string> | null} */
let inFrame = null;
/** @type {[key: string, old: string | null, text: string][]} */
let offers = [];

function reconcile() {
  const held = inFrame;
  if (!held) return;
  // Storing something calls this function again.
  inFrame = null;
  const agreed = parseObject(storage.get(AGREED_KEY));
  for (const [key, , text] of offers) if (held[key] === text) agreed[key] = text;
  offers = [];
  const workKeys = [...storage.keys(), ...Object.keys(held)].filter((key) => key.startsWith(work.PREFIX));
  for (const key of new Set([QUIZ_KEY, work.NAME_KEY, ...workKeys])) {
    const [mine, theirs] = [storage.get(key), held[key] ?? null];
    let text = mine;
    if (theirs !== null && mine !== theirs && (mine === null || theirs !== agreed[key])) {
      text = mine === null || mine === agreed[key] ? theirs : mergeTexts(key, mine, theirs);
      storage.set(key, text);
    }
    agreed[key] = theirs;
    if (text !== null && text !== theirs) offers.push([key, theirs, text]);
  }
  storage.set(AGREED_KEY, JSON.stringify(agreed));
  if (offers.length > 0) frame.contentWindow?.postMessage(offers, "*");
  else inFrame = held;
}

addEventListener("message", ({ source, data }) => {
  if (source !== frame.contentWindow) return;
  inFrame = data;
  reconcile();
});
// A page that the Back button revived has missed the frame's news.
addEventListener("pageshow", ({ persisted }) => persisted && frame.contentWindow?.postMessage([], "*"));
storage.watch(reconcile);
document.body.append(frame);
