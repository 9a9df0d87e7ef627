// On a class's server: joining, and handing in.
import { button, keepKeys, make, one } from "../shared/dom.js";
import { parseObject, post, toJson } from "../shared/json.js";
import * as storage from "../shared/storage.js";
import { t } from "../shared/words.js";
import { NAME_KEY } from "../shared/work.js";
import { gather, readerName, takeIn } from "./work-file.js";

const CLASS_KEY = "janken-class-v1";
const server = /** @type {NonNullable<Window["jankenServer"]>} */ (window.jankenServer);

/** By the status of the reply. @type {Record<number, string>} */
const REFUSALS = {
  401: t("That code is not right. Look again, or ask your teacher."),
  409: t("The class is full. Tell your teacher."),
  413: t("Your work is too large to hand in. Is there a very long piece of code in it?"),
  422: t("Type your name."),
  429: t("That was too many tries. Wait a few seconds."),
};
const FAILED = t(
  "Your teacher's computer did not take that. Your work is still in this browser. Tell your teacher, and try again.",
);

// The QR code carries the join code.
const invitation = location.hash.match(/^#join=([\w-]+)$/)?.[1] ?? "";
if (invitation) history.replaceState(null, "", location.pathname);

/** The pupil who has joined in this browser. @returns {{name?: string, key?: string}} */
function me() {
  const stored = parseObject(storage.get(CLASS_KEY));
  return typeof stored.key === "string" ? stored : {};
}

/** A refusal throws its status. @type {(call: string, key: string, body?: object) => Promise<any>} */
async function ask(call, key, body = {}) {
  const token = key.normalize("NFKC").replace(/[^a-z\d]/gi, "");
  const reply = await post(server.url + call, toJson(body), { seconds: 40, token });
  if (reply.status !== 200) throw reply.status;
  return JSON.parse(reply.body);
}

const dialog = make("dialog", { class: "class-dialog", "aria-labelledby": "class-heading" });
const told = make("p", { class: "class-told", role: "status" });
const corner = make("button", { class: "class-corner", onclick: open });

/** @type {(tone: string, text: string) => void} */
const tell = (tone, text) => void Object.assign(told, { className: `class-told ${tone}`, textContent: text });
let isBusy = false;

/** Does one thing at a time, and says why it failed. @param {() => Promise<unknown>} task */
async function attempt(task) {
  if (isBusy) return;
  isBusy = true;
  tell("", "…");
  await task().catch((status) => tell("lose", REFUSALS[status] ?? FAILED));
  isBusy = false;
}

/** @type {(heading: string, submit: () => Promise<unknown>, ...children: Node[]) => void} */
function show(heading, submit, ...children) {
  const form = make("form", {}, make("h2", { id: "class-heading" }, heading), ...children);
  form.onsubmit = (event) => {
    event.preventDefault();
    attempt(submit);
  };
  dialog.replaceChildren(form);
  tell("", "");
  if (!dialog.open) dialog.showModal();
  one("input, button", dialog).focus();
}

/** @type {(action: string, label: string) => HTMLElement} */
function buttons(action, label) {
  const close = button("close", t("Close"), () => dialog.close(), "");
  return make("p", "class-buttons", make("button", { type: "submit", "data-action": action }, label), close);
}

/** @param {boolean} isForCheck Whether a Check is waiting for the pupil to join. */
function askToJoin(isForCheck = false) {
  const name = make("input", { name: "name", maxlength: 60, autocomplete: "off", value: readerName() });
  const code = make("input", { name: "code", maxlength: 30, required: "", autocomplete: "off", spellcheck: "false" });
  code.value = invitation;
  async function join() {
    const { work, ...joined } = await ask("join", code.value, { name: name.value });
    storage.set(CLASS_KEY, JSON.stringify(joined));
    if (work) takeIn(work);
    storage.set(NAME_KEY, joined.name);
    if (isForCheck && !work) return dialog.close();
    open();
    if (work) tell("win", t("Welcome back. The work that you handed in is here again."));
    else tell("win", t("You have joined. Check and Run now work."));
  }
  const fields = [make("label", {}, t("Your name"), name), make("label", {}, t("Join code"), code)];
  const help = t(
    "Your teacher shows the join code. If you have joined before, type your own key instead, and your work comes back.",
  );
  show(t("Join the class"), join, ...fields, make("p", {}, help), told, buttons("join", t("Join")));
}

/** Whether the server still knows this pupil. It will not if it has a new folder. */
async function isKnown() {
  const { key } = me();
  return key !== undefined && ask("me", key).then(Boolean, (status) => status !== 401);
}

/** @type {(key: string) => Promise<"taken" | void>} */
async function handIn(key) {
  if (!(await isKnown())) return askToJoin();
  const work = gather();
  const counts = await ask("hand-in", key, work).catch((status) => {
    if (status !== 413) throw status;
    for (const piece of Object.values({ ...work.exercises, ...work.listings })) piece.earlier = [];
    return ask("hand-in", key, work);
  });
  const time = new Date().toLocaleTimeString(undefined, { timeStyle: "short" });
  tell("win", t("Handed in at {time}. Exercises: {exercises}. Quiz answers: {quiz}.", { ...counts, time }));
  return "taken";
}

/** @param {string} key */
async function leave(key) {
  if (!(await handIn(key))) return;
  for (const name of storage.keys()) if (/^janken-(work|quiz|name|class)-v1/.test(name)) storage.remove(name);
  location.reload();
}

function open() {
  const { name = "", key } = me();
  if (!key) return askToJoin();
  const keyHelp = t(
    "Your own key brings back what you handed in, on any computer. Write it down, and keep it secret. Your teacher can look it up.",
  );
  const leaveHelp = t(
    "If someone else uses this browser next, leave first. That hands in your work, and takes it off this computer.",
  );
  const help = [keyHelp, make("code", { translate: "no" }, key), leaveHelp].map((part) => make("p", {}, part));
  const leaving = button("leave", t("Hand in and leave"), () => attempt(() => leave(key)), "");
  const elsewhere = make("details", {}, make("summary", {}, t("Changing computers?")), ...help, leaving);
  const what = t(
    "This gives your teacher all of your code and your quiz answers. You can hand in as often as you like.",
  );
  show(name, () => handIn(key), make("p", {}, what), told, buttons("hand-in", t("Hand in")), elsewhere);
}

server.token ??= async () => {
  if (!(await isKnown())) {
    askToJoin(true);
    await new Promise((closed) => dialog.addEventListener("close", closed, { once: true }));
  }
  return me().key ?? "";
};

keepKeys(dialog);
storage.watch(() => (corner.textContent = me().key ? t("Hand in") : t("Join the class")));
document.body.append(corner, dialog);
if (invitation && !me().key) askToJoin();
