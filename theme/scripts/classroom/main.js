// On a class's server: whose page this is, and saving their work as they type.
/** @import { Seat } from "../shared/seat.js" */
import { button, make } from "../shared/dom.js";
import { janken } from "../shared/janken.js";
import { loadTools } from "../shared/load.js";
import { presentOwner, signs } from "../shared/owner.js";
import { leave, seated, sit } from "../shared/seat.js";
import * as storage from "../shared/storage.js";
import { t } from "../shared/words.js";
import { NAME_KEY } from "../shared/work.js";
import { unsent } from "./changes.js";
import { askWho, choose, dialog } from "./dialog.js";
import { deliverAll } from "./leftovers.js";
import { controls, follow, stop } from "./lesson.js";
import { exchange } from "./saving.js";

/** In `sessionStorage`: this tab's reader chose not to sign in. */
const GUEST_KEY = "janken-guest-v1";
/** Seconds between saves while a pupil types, between tries while the server is away, and between looks for news. */
const [TYPING, AWAY, IDLE] = [2, 3, 15];
const STATES = {
  saved: t("Saved"),
  saving: t("Saving…"),
  away: t("Not saved yet. Kept on this computer."),
  "too-long": t("Not saved: some code is too long."),
  guest: t("Your teacher does not get this work."),
};

const server = /** @type {NonNullable<Window["jankenServer"]>} */ (window.jankenServer);
const room = String(server.room);
/** A browser that blocks storage throws at the very name. @type {Storage | undefined} */
let tab;
try {
  tab = sessionStorage;
} catch {
  // A guest is then asked again on each page.
}
/** The pupil whose page this is, while they are signed in. */
let seat = presentOwner() === janken.owner ? seated() : undefined;
/** The status of the last request, 0 if it had no reply, and nothing before the first. @type {number | undefined} */
let status;
let [isCovered, hasLeftovers, isAsking, seconds] = [false, true, false, 0];

const [who, state] = [make("bdi", "class-name"), make("span", "class-state")];
const change = button("not-you", "", () => (seat ? signOut() : signIn()), "");
const corner = make(
  "aside",
  { class: "class-corner", "aria-label": t("Whose work this is") },
  who,
  state,
  controls,
  change,
);

function stateNow() {
  if (!seat) return "guest";
  const { pieces, answers, tooLong } = unsent(storage.own());
  if (tooLong.length > 0 || status === 413) return "too-long";
  if (pieces.length + answers.length === 0) return status === undefined ? "saving" : "saved";
  return status === undefined || status === 200 ? "saving" : "away";
}

function showCorner() {
  const now = (corner.dataset.state = stateNow());
  who.textContent = seat ? (storage.own().get(NAME_KEY) ?? seat.name) : t("Guest");
  state.textContent = STATES[now];
  change.textContent = seat ? t("Not you?") : t("Sign in");
}

/** @param {boolean} sends */
async function save(sends) {
  if (!seat) return;
  seconds = 0;
  status = await exchange(seat, sends).then(() => 200, Number);
  if (status === 401) dismiss();
  showCorner();
}

/** The pupil was removed, or another class has this address now. Their last words are saved if they can be. */
function dismiss() {
  const last = seat;
  cover(t("Your teacher has closed your class, or taken you out of it. Your work is kept."));
  if (last) exchange(last, true).catch(() => {});
}

const isGuest = () => !isCovered && Boolean(tab?.getItem(GUEST_KEY));

/** Hides the work of a pupil who has gone. Only a new page follows, so Ctrl+Z brings nothing back. */
function cover(why = "") {
  if (isCovered) return;
  [isCovered, hasLeftovers, seat] = [true, true, undefined];
  stop();
  document.documentElement.classList.add("class-covered");
  signIn("", why);
  seconds = IDLE;
}

function signOut() {
  leave();
  cover();
  tick();
}

function read() {
  tab?.setItem(GUEST_KEY, "yes");
  if (!isCovered) return dialog.close();
  leave();
  location.reload();
}

/** Whether a pupil has signed in and is still being asked something. */
let isEntering = false;

/** @type {(entered: Seat, isNew: boolean) => Promise<void>} */
async function enter(entered, isNew) {
  isEntering = true;
  const wasGuest = isGuest();
  tab?.removeItem(GUEST_KEY);
  if (isNew) {
    const why = t(
      "Write it down, and keep it secret. You need it next time, and on any other computer. Your teacher can look it up.",
    );
    await choose(
      t("This is your key"),
      [make("p", {}, make("code", { translate: "no" }, entered.key)), why],
      ["noted", t("I have written it down")],
    );
  }
  if (isCovered || entered.room !== room) return location.reload();
  storage.become(entered.tag);
  seat = entered;
  storage.announce();
  await deliverAll(room);
  await save(true);
  const tools = wasGuest && (await loadTools().catch(() => null));
  if (tools && tools.guestHasWork()) {
    const why = t("This browser has work that a guest typed. Add it to yours only if you wrote it.");
    const chosen = await choose(
      t("Is this yours?"),
      [why],
      ["not-mine", t("No, leave it")],
      ["mine", t("Yes, I wrote it")],
    );
    if (chosen === "mine") tools.takeGuestsWork();
  }
  isEntering = false;
  dialog.close();
  if (seat) follow(seat.key, dismiss);
}

const signIn = (given = "", why = "") => askWho({ enter, read }, given, why);

/** Follows another tab, the Back button, and the end of a long idle spell. */
function checkSeat() {
  const owner = presentOwner();
  if (isEntering || owner === janken.owner) return;
  if (janken.owner) cover();
  if (owner) location.reload();
}

async function tick() {
  checkSeat();
  const isAway = status !== undefined && status !== 200;
  const wait = isAway ? AWAY : stateNow() === "saving" ? TYPING : IDLE;
  if (isAsking || seconds < wait || (document.hidden && wait === IDLE && !hasLeftovers)) return;
  isAsking = true;
  seconds = 0;
  // Offers that got no reply must be remembered, so none is made until the server is back.
  if (status === 0) await save(false);
  if (hasLeftovers) hasLeftovers = await deliverAll(room);
  if (status !== 0) await save(true);
  isAsking = false;
}

server.token ??= async () => {
  checkSeat();
  if (!seat && !isCovered) {
    signIn();
    await new Promise((closed) => dialog.addEventListener("close", closed, { once: true }));
  }
  // The Check does not wait for this.
  save(true);
  return seat?.key ?? "";
};

for (const type of ["keydown", "pointerdown", "wheel", "focus", "pageshow"]) {
  const noteUse = () => {
    checkSeat();
    const present = seat && seated();
    if (present && Date.now() - Number(present.active) > 5000) sit(present);
  };
  addEventListener(type, noteUse, { capture: true, passive: true });
}
// Leaving saves, and coming back fetches.
document.addEventListener("visibilitychange", () => {
  checkSeat();
  if (!document.hidden || stateNow() !== "saved") save(true);
});
dialog.addEventListener("close", () => (isCovered ? isEntering || signIn() : seat || isEntering || read()));
setInterval(() => {
  seconds++;
  tick();
}, 1000);

/** A QR code carries a key or the join code. */
function takeInvitation() {
  const given = location.hash.match(/^#join=([\w-]+)$/)?.[1] ?? "";
  if (!given) return false;
  history.replaceState(null, "", location.pathname);
  if (seat && signs(given) === signs(seat.key)) return false;
  if (seat && given.length > 7) signOut();
  if (!seat) signIn(given);
  return true;
}

document.body.append(corner, dialog);
storage.watch(showCorner);
addEventListener("hashchange", takeInvitation);
if (seat) sit(seat);
if (seat) follow(seat.key, dismiss);
if (!takeInvitation() && !janken.owner && !isGuest()) signIn();
seconds = IDLE;
tick();
