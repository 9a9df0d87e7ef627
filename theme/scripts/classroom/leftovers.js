// Sends on what earlier pupils left in this browser, and then clears it away.
import { QUIZ_KEY } from "../shared/answers.js";
import { presentOwner, RELEASED } from "../shared/owner.js";
import { announce, move, of, owners } from "../shared/storage.js";
import { NAME_KEY, PREFIX } from "../shared/work.js";
import { ask } from "./ask.js";
import { ANSWER_AGREED, offer, PIECE_AGREED, ROOM_KEY, unsent } from "./changes.js";

/** @type {(owner: string, room: string) => Promise<void>} */
async function deliver(owner, room) {
  const [store, isReleased] = [of(owner), owner.startsWith(RELEASED)];
  const home = store.get(ROOM_KEY) ?? "";
  if (home !== room && window.jankenServer?.deleted?.includes(home)) return store.keys().forEach(store.remove);
  if (!isReleased && home !== room) return;
  const news = unsent(store);
  const offers = offer(store, news);
  // That release did not note what a piece began from.
  if (isReleased) for (const piece of Object.values(offers.pieces)) piece.bases = [];
  const texts = new Map(store.keys().map((key) => [key, store.get(key)]));
  const isDue = isReleased || news.pieces.length + news.answers.length > 0;
  const reply = isDue && (await ask("deliver", owner.replace(RELEASED, ""), offers));
  if (presentOwner() === owner) return;

  const waiting = news.pieces.flatMap(({ name }) => (name in offers.pieces ? [] : name));
  /** @type {(key: string, ...others: string[]) => void} */
  const clear = (key, ...others) => {
    if (store.get(key) === (texts.get(key) ?? null)) [key, ...others].forEach(store.remove);
  };
  for (const name of store.keys(PREFIX)) {
    if (![...waiting, ...news.tooLong, ...news.inPart].includes(name)) clear(PREFIX + name, PIECE_AGREED + name);
  }
  clear(QUIZ_KEY, ...store.keys(ANSWER_AGREED).map((name) => ANSWER_AGREED + name));
  clear(NAME_KEY);
  if (isReleased && waiting.length === 0) for (const key of store.keys()) move(key, store, of(reply.tag));
  if (store.keys().length === 1) store.remove(ROOM_KEY);
  announce();
}

/** Says whether any is still waiting for the server to come back. @param {string} room */
export async function deliverAll(room) {
  let isWaiting = false;
  for (const owner of owners()) {
    // A refusal with 401 is of a pupil who was removed, or is in another class. Their work stays.
    if (owner !== presentOwner()) await deliver(owner, room).catch((status) => (isWaiting ||= status !== 401));
  }
  return isWaiting;
}
