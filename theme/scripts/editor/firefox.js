// Firefox gives each page opened from a file a storage of its own, so "My work"
// would be empty and the language switch would leave the reader's code behind.
// Every page therefore keeps its storage in step with that of one hidden frame.
import { QUIZ_KEY } from "../shared/answers.js";
import { make } from "../shared/dom.js";
import { janken } from "../shared/janken.js";
import { parseObject } from "../shared/json.js";
import { merge } from "../shared/merge.js";
import { changed } from "../shared/step.js";
import { browser, watch } from "../shared/storage.js";
import * as work from "../shared/work.js";

/** What this page and the frame last agreed on, and what it has offered since. */
const [AGREED_KEY, SENT_KEY] = ["janken-shelf-v1", "janken-shelf-sent-v1"];
/** Of any owner. */
const SHARED = /(^|\/)janken-(work-v1:|(quiz|name|reader)-v1$)/;
const frame = make("iframe", { src: janken.book?.sharedFrame ?? "", hidden: "" });

/** Both sides have changed, and the frame's goes in front. @type {(key: string, mine: string, theirs: string) => string} */
function mergeTexts(key, mine, theirs) {
  if (key.endsWith(QUIZ_KEY)) return JSON.stringify({ ...parseObject(mine), ...parseObject(theirs) });
  if (!key.includes(work.PREFIX)) return theirs || mine;
  const [here, there] = [mine, theirs].map(work.parse);
  const merged = merge(here, there, { theirsWins: true, why: "elsewhere" });
  return JSON.stringify(here.code === there.code ? merged : { ...merged, gaveWay: "elsewhere" });
}

/** What the frame last said that it holds; nothing while it has an offer to answer. @type {Record<string, string> | null} */
let inFrame = null;

function reconcile() {
  const held = inFrame;
  if (!held) return;
  // Storing something calls this function again.
  inFrame = null;
  const [agreed, sent] = [AGREED_KEY, SENT_KEY].map((key) => parseObject(browser.get(key)));
  /** @type {[key: string, old: string | null, text: string][]} */
  const offers = [];
  for (const key of new Set([...browser.keys(), ...Object.keys(held)].filter((key) => SHARED.test(key)))) {
    const [mine, theirs] = [browser.get(key), held[key] ?? null];
    const side = changed({ base: agreed[key], sent: sent[key] }, mine, theirs);
    const text = mine === null || side === "theirs" ? theirs : side === "both" ? mergeTexts(key, mine, theirs) : mine;
    browser.set(key, text);
    agreed[key] = theirs;
    if (text !== theirs) offers.push([key, theirs, text]);
  }
  browser.set(AGREED_KEY, JSON.stringify(agreed));
  browser.set(SENT_KEY, JSON.stringify(Object.fromEntries(offers.map(([key, , text]) => [key, text]))));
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
watch(reconcile);
document.body.append(frame);
