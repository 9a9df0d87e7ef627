// Several people in one browser, away from a class. Each has their own work, and none a password.
import { button, make } from "../shared/dom.js";
import { janken } from "../shared/janken.js";
import { load } from "../shared/load.js";
import { READER_KEY } from "../shared/owner.js";
import * as storage from "../shared/storage.js";
import { t } from "../shared/words.js";
import { hasWork, isSameName, readerName } from "./work-file.js";

const READER = "reader-";

/** @param {string} owner */
const nameOf = (owner) => readerName(storage.of(owner)).trim();
/** @param {string} owner */
const label = (owner) => nameOf(owner) || t("Somebody with no name");
/** @param {string} owner */
const isSomebody = (owner) => nameOf(owner) !== "" || hasWork(storage.of(owner));

const readers = () => ["", ...storage.owners().filter((owner) => owner.startsWith(READER))].sort();
const others = () => readers().filter((owner) => owner !== janken.owner && isSomebody(owner));

const newReader = () => READER + Math.random().toString(36).slice(2);

/** The reader of that name, or a new one. @param {string} name */
export const findReader = (name) => readers().find((owner) => isSameName(nameOf(owner), name)) ?? newReader();

/** Every other open page then loads again. @param {string} owner */
export function switchTo(owner) {
  storage.become(owner);
  storage.browser.set(READER_KEY, owner);
}

/** The buttons on "My work" that change the reader. @param {() => void} switched */
export function showReaders(switched) {
  const row = make("div", "work-readers");
  /** @type {(action: string, text: string, owner: () => string) => HTMLElement} */
  const choice = (action, text, owner) =>
    button(action, text, () => {
      switchTo(owner());
      switched();
    });
  let shown = "";
  storage.watch(() => {
    const buttons = others().map((owner) => choice("reader", t("I am {name}", { name: label(owner) }), () => owner));
    if (isSomebody(janken.owner)) buttons.push(choice("new-reader", t("Start clean as somebody else"), newReader));
    const state = [janken.owner, ...buttons.map((one) => one.textContent)].join();
    if (state !== shown) row.replaceChildren(...buttons);
    shown = state;
  });
  return row;
}

/** Once a browser is shared, every page says whose work it shows. */
export function showWhoReads() {
  const name = make("bdi", "class-name");
  const myWork = new URL("../my-work.html", new URL(janken.book?.folder ?? "", location.href)).href;
  const change = make("a", { href: myWork, "data-action": "not-you" }, t("Not you?"));
  const corner = make("aside", { class: "class-corner", "aria-label": t("Whose work this is") }, name, change);
  storage.watch(async () => {
    if (storage.browser.get(READER_KEY) === null) return;
    name.textContent = label(janken.owner);
    await load("classroom.css").catch(() => {});
    if (!corner.isConnected) document.body.append(corner);
  });
}
