// Keeps the signed-in pupil's work and the server's record of it in step.
/** @import { Work } from "../shared/merge.js" */
import { readAnswers, saveAnswers } from "../shared/answers.js";
import { parseObject, wellFormed } from "../shared/json.js";
import { isBegun, merge } from "../shared/merge.js";
import { asStored } from "../shared/piece.js";
import { changed } from "../shared/step.js";
import { own } from "../shared/storage.js";
import * as work from "../shared/work.js";
import { ask } from "./ask.js";
import { ANSWER_AGREED, codeOf, offer, PIECE_AGREED, restOf, ROOM_KEY, unsent } from "./changes.js";

/**
 * @param {string} name
 * @param {Work} filed The server's.
 * @param {string | undefined} rest What the server has been told of all but the code.
 */
function takePiece(name, filed, rest) {
  const [mine, theirs, key] = [work.read(name), asStored(filed), PIECE_AGREED + name];
  const isNew = codeOf(mine) === null;
  const side = isNew ? "theirs" : changed(parseObject(own().get(key)), codeOf(mine), filed.code);
  const theirsWins = side === "theirs" || side === "both";
  // What came from elsewhere and was never touched here is not kept twice.
  const old = side === "theirs" && mine.gaveWay ? { ...mine, starter: mine.code } : mine;
  const other = theirsWins ? theirs : { ...theirs, code: mine.code };
  const merged = merge(old, other, { theirsWins, why: side === "both" ? "elsewhere" : "replaced" });

  const known = [mine, ...mine.earlier].map(({ code }) => wellFormed(code));
  const hasRival = theirs.earlier.some(({ code, why }) => why === "elsewhere" && !known.includes(code));
  const isNews = isNew ? Boolean(filed.gaveWay) : hasRival || (theirsWins && isBegun(mine));
  const isTold = restOf(mine) === rest || (isNew && mine.earlier.length === 0);
  work.replace(name, { ...merged, passed: theirs.passed ?? mine.passed, gaveWay: isNews ? "elsewhere" : mine.gaveWay });
  own().set(key, JSON.stringify({ base: filed.code, rest: isTold && side !== "both" ? restOf(merged) : rest }));
}

/** @type {(name: string, theirs: number | null) => void} */
function takeAnswer(name, theirs) {
  const [mine, key] = [readAnswers()[name] ?? null, ANSWER_AGREED + name];
  const agreed = parseObject(own().get(key));
  // No answer on the server is one taken back, and not one that has yet to arrive.
  const isTakenBack = theirs === null && agreed.base === mine && !agreed.sent;
  if (isTakenBack || ["theirs", "both"].includes(changed(agreed, mine, theirs))) {
    saveAnswers(mine === null ? {} : { [name]: mine }, theirs === null ? {} : { [name]: theirs });
  }
  own().set(key, JSON.stringify({ base: theirs }));
}

/** The revision of the record that this page has all of. @type {string | undefined} */
let seen;

/**
 * One exchange with the server. It throws as `ask` does.
 * @param {{key: string, room: string}} seat
 * @param {boolean} sends Or it only listens, to learn whether the server is back.
 */
export async function exchange({ key, room }, sends) {
  const store = own();
  store.set(ROOM_KEY, room);
  const news = unsent(store);
  const offers = offer(store, sends ? news : { ...news, pieces: [], answers: [] });
  const keys = [PIECE_AGREED, ANSWER_AGREED].flatMap((start) => store.keys(start).map((name) => start + name));
  const before = new Map(keys.map((key) => [key, store.get(key)]));
  const reply = await ask("save", key, { seen, ...offers });
  // The pupil may have left since, and been cleared away. This lets what follows be cleared too.
  store.set(ROOM_KEY, room);

  let isWhole = true;
  /** Another request has been made about it, so this reply may be out of date. @param {string} key */
  function isStale(key) {
    const isStale = store.get(key) !== (before.get(key) ?? null);
    isWhole &&= !isStale;
    return isStale;
  }
  /** @type {(all: Record<string, {new: any}>) => Record<string, any>} */
  const taken = (all) => Object.fromEntries(Object.entries(all).map(([name, offer]) => [name, offer.new]));
  const pieces = reply.work ? { ...reply.work.exercises, ...reply.work.listings } : taken(offers.pieces);
  const quiz = reply.work ? reply.work.quiz : taken(offers.quiz);

  for (const name of new Set([...Object.keys(pieces), ...(reply.work ? store.keys(PIECE_AGREED) : [])])) {
    const agreed = parseObject(store.get(PIECE_AGREED + name));
    const offered = name in offers.pieces ? news.pieces.find((piece) => piece.name === name) : undefined;
    if (isStale(PIECE_AGREED + name) || (agreed.sent && !offered)) isWhole = false;
    // The server has lost it, so all of it is news again.
    else if (!pieces[name]) store.remove(PIECE_AGREED + name);
    else takePiece(name, pieces[name], offered ? restOf(offered.work) : agreed.rest);
  }
  for (const name of new Set([...Object.keys(quiz), ...(reply.work ? store.keys(ANSWER_AGREED) : [])])) {
    const { sent } = parseObject(store.get(ANSWER_AGREED + name));
    if (isStale(ANSWER_AGREED + name) || (sent && !(name in offers.quiz))) isWhole = false;
    else takeAnswer(name, quiz[name] ?? null);
  }
  seen = isWhole ? reply.revision : undefined;
  store.set(work.NAME_KEY, reply.name);
}
