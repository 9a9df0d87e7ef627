// Stepping in a page of the book, where the panel takes the listing's place.
/** @import { Desk } from "../page/desk.js" */
/** @import { Stepper } from "./panel.js" */
import { one } from "../shared/dom.js";
import { janken } from "../shared/janken.js";
import { load } from "../shared/load.js";
import * as storage from "../shared/storage.js";
import { BETWEEN, NoSteps, record, showPanel, startStepper } from "./panel.js";

/** Each open panel, and whether what it shows is no longer what its desk has. @type {Map<HTMLElement, () => boolean>} */
const open = new Map();

/** @param {HTMLElement} root */
function close(root) {
  if (!open.delete(root)) return;
  const panel = one(".steps", root);
  root.classList.remove("stepping");
  if (panel.contains(document.activeElement)) one('[data-action="step"]', root).focus();
  panel.remove();
}

/** @type {(root: HTMLElement, stepper: Stepper, html: string, isStale?: () => boolean) => void} */
function show(root, stepper, html, isStale = () => false) {
  close(root);
  if (isStale()) return;
  const bar = one(".desk-bar", root);
  // Every other button is about the code itself.
  bar.onclick = ({ target }) => {
    if (target instanceof HTMLButtonElement && target.dataset.action !== "step") close(root);
  };
  open.set(root, isStale);
  root.classList.add("stepping");
  showPanel(
    stepper,
    html,
    (panel) => bar.before(panel),
    () => close(root),
  );
}

/**
 * One of the book's own listings, as it was recorded.
 * @type {(root: HTMLElement, isStale?: () => boolean) => Promise<void>}
 */
export async function stepListing(root, isStale) {
  const name = root.dataset.steps ?? "";
  const [stepper] = await Promise.all([startStepper(), load(`steps/${name}.js`)]);
  show(root, stepper, stepper("listing", ...janken.recorded[name].split(BETWEEN))[0], isStale);
}

/**
 * Says why there are no steps, if the desk's finding does not.
 * @type {(desk: Desk, code: string, output: string | null, run: import("./panel.js").Runner) => Promise<string>}
 */
export async function stepDesk(desk, code, output, run) {
  const { owner } = janken;
  try {
    const stepper = await startStepper();
    const html = await record(stepper, code, output, run);
    show(desk.root, stepper, html, () => desk.code() !== code || janken.owner !== owner);
    return "";
  } catch (error) {
    if (error instanceof NoSteps) return error.message;
    throw error;
  }
}

// A file, another tab or the next pupil can change a desk's code.
storage.watch(() => setTimeout(() => open.forEach((isStale, root) => isStale() && close(root))));
