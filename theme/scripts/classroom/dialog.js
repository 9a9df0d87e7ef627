// The dialogue in which a pupil says who they are.
/** @import { Seat } from "../shared/seat.js" */
import { button, keepKeys, make, one } from "../shared/dom.js";
import { loadTools } from "../shared/load.js";
import { RELEASED, signs } from "../shared/owner.js";
import { seated, sit } from "../shared/seat.js";
import { owners } from "../shared/storage.js";
import { t } from "../shared/words.js";
import { ask } from "./ask.js";

const JOIN_CODE_LENGTH = 6;
/** By the status of the reply. @type {Record<number, string>} */
const REFUSALS = {
  0: t("Your teacher's computer is not answering. No work is lost. Tell your teacher, and try again."),
  401: t("That does not fit the class that is open. Look again, or ask whether your teacher has opened yours."),
  409: t("The class is full. Tell your teacher."),
  422: t("Type your name."),
  429: t("That was too many tries. Wait a few seconds."),
};

export const dialog = make("dialog", { class: "class-dialog", "aria-labelledby": "class-heading" });
keepKeys(dialog);
const told = make("p", { class: "class-told lose", role: "alert" });
let isBusy = false;

/** Does one thing at a time, and says why it failed. @param {() => unknown} task */
async function attempt(task) {
  if (isBusy) return;
  isBusy = true;
  told.replaceChildren();
  try {
    await task();
  } catch (why) {
    const other = t("Something went wrong on your teacher's computer. Tell your teacher.");
    told.append(typeof why === "string" || why instanceof Node ? why : (REFUSALS[Number(why)] ?? other));
  }
  isBusy = false;
}

/** @typedef {[action: string, label: string, task: () => unknown]} Choice */

/** The first choice is what Enter does. @type {(heading: string, content: (Node | string)[], ...choices: Choice[]) => void} */
function show(heading, content, [action, label, submit], ...others) {
  const buttons = others.map(([action, label, task]) => button(action, label, () => attempt(task), ""));
  const first = make("button", { type: "submit", "data-action": action }, label);
  const parts = content.map((part) => (typeof part === "string" ? make("p", {}, part) : part));
  const title = make("h2", { id: "class-heading" }, heading);
  const form = make("form", {}, title, ...parts, told, make("p", "class-buttons", first, ...buttons));
  form.onsubmit = (event) => {
    event.preventDefault();
    attempt(submit);
  };
  told.replaceChildren();
  dialog.replaceChildren(form);
  if (!dialog.open) dialog.showModal();
  one("input, button", dialog).focus();
}

/** Gives the action that was chosen. @type {(heading: string, content: (Node | string)[], ...choices: string[][]) => Promise<string>} */
export const choose = (heading, content, ...choices) =>
  new Promise((chosen) => {
    show(
      heading,
      content,
      ...choices.map(([action, label]) => /** @type {Choice} */ ([action, label, () => chosen(action)])),
    );
    dialog.addEventListener("close", () => chosen(""), { once: true });
  });

/** @type {(name: string) => HTMLInputElement} */
const field = (name) => make("input", { name, maxlength: 60, required: "", autocomplete: "off", spellcheck: "false" });

/**
 * Asks for a key or the join code, and signs the pupil in.
 * @param {{enter: (seat: Seat, isNew: boolean) => unknown, read: () => unknown}} then
 * @param {string} given What a QR code carried.
 * @param {string} why The last pupil was signed out, if not by their own doing.
 */
export function askWho({ enter, read }, given = "", why = "") {
  /** @type {(seat: Seat, isNew: boolean) => void} */
  function admit(seat, isNew) {
    // The teacher may have changed class since this page came.
    Object.assign(window.jankenServer ?? {}, { room: seat.room });
    sit(seat);
    if (!seated())
      throw t("This browser blocks cookies, so it cannot keep you signed in. Allow them for this address.");
    enter(seat, isNew);
  }

  /** @param {string} code */
  function askName(code) {
    const name = field("name");
    /** @param {boolean} asks */
    async function join(asks) {
      const reply = await ask("join", code, { name: name.value, asks });
      if (!reply.taken) return admit(reply, true);
      const why = t(
        "The class already has {name}. If that is you, use your key, and your work comes back. It is on your card, or your teacher can look it up.",
        { name: reply.taken },
      );
      askKey(t("Have you joined before?"), why, ["namesake", t("No, I am somebody else"), () => join(false)]);
    }
    const content = [make("label", {}, t("Your whole name"), name)];
    show(t("Join the class"), content, ["join", t("Join"), () => join(true)], ["back", t("Back"), start]);
  }

  /** @param {string} typed */
  async function use(typed) {
    const token = signs(typed);
    if (token.length === JOIN_CODE_LENGTH) {
      // With no name, the right code is refused for that and a wrong one for itself.
      return ask("join", token).catch((status) => (status === 422 ? askName(token) : Promise.reject(status)));
    }
    const seat = await ask("me", token).catch((status) => {
      if (status !== 401 || !owners().includes(RELEASED + token)) throw status;
      const save = button("save", t("Save to a file"), async () => (await loadTools()).save(RELEASED + token), "");
      throw make("span", {}, t("This class does not have that key, but this browser has its work."), " ", save);
    });
    admit(seat, false);
  }

  /** @type {(heading: string, help: string, other: Choice) => HTMLInputElement} */
  function askKey(heading, help, other) {
    const code = field("code");
    show(
      heading,
      [help, make("label", {}, t("Key or join code"), code)],
      ["sign-in", t("Go on"), () => use(code.value)],
      other,
    );
    return code;
  }

  function start() {
    const help = t(
      "Type your own key, and your work is here. If you have no key yet, type the join code that your teacher shows.",
    );
    return askKey(t("Who are you?"), `${why} ${help}`.trim(), ["guest", t("Just read"), read]);
  }

  start().value = given;
  if (given) attempt(() => use(given));
}
