// A desk's Step through. The verdict is always that of the untouched code, so a Check comes first.
/** @import { Desk } from "../page/desk.js" */
import { make } from "../shared/dom.js";
import { loadSteps } from "../shared/load.js";
import { t } from "../shared/words.js";
import { ask, findings, run, whileBusy } from "./run.js";

/** @type {Set<Desk>} */
const pressed = new Set();

/** @param {Desk} desk */
export async function step(desk) {
  if (pressed.has(desk)) return;
  pressed.add(desk);
  if (desk.root.dataset.busy) await new Promise((go) => desk.root.addEventListener("idle", go, { once: true }));
  await open(desk).finally(() => pressed.delete(desk));
}

/** @param {Desk} desk */
async function open(desk) {
  const { root, task, starter } = desk;
  const loading = loadSteps();
  loading.catch(() => {});
  const isRecorded = root.dataset.steps && desk.code() === starter;
  const last = findings.get(desk);
  if (!isRecorded && (last?.code !== desk.code() || last.status === "unreachable")) await run(desk);
  const found = findings.get(desk);

  let trouble = "";
  /** @type {import("../steps/panel.js").Runner} */
  const runner = async (code, steps) => {
    const { status, html, output } = await ask({ task, code, steps });
    if (status === "unreachable") trouble = html;
    return output;
  };
  const why = await whileBusy(desk, async () => {
    if (isRecorded) return (await loading).stepListing(root, () => desk.code() !== starter);
    if (found && found.status !== "unreachable")
      return (await loading).stepDesk(desk, found.code, found.output, runner);
  }).catch(() => t("A part of the book did not load. Check the connection, then press again."));
  desk.note("steps", trouble ? Object.assign(make("div"), { innerHTML: trouble }) : (why ?? ""));
}
