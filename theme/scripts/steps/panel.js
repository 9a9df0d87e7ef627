// The stepper's panel. It is Rust, in a WebAssembly of its own: this script only
// passes on what the reader does and patches the answer into the page.
import { CLICKER, isShortcut, make, one } from "../shared/dom.js";
import { startWasm } from "../shared/engine.js";
import { janken } from "../shared/janken.js";

/** A request's fields in, a reply's fields out. @typedef {(...fields: (string | null)[]) => string[]} Stepper */
/**
 * Runs code with probes, and gives its output, or `null` if it did not compile.
 * @typedef {(code: string, steps: object | string) => Promise<string | null>} Runner
 */

/** A sentence for the reader, about why there are no steps. */
export class NoSteps extends Error {}

export const BETWEEN = "\0";
/** In pixels. */
const [MENU_BAR, ROOM_TO_GROW] = [60, 150];

/** @returns {Promise<Stepper>} */
export async function startStepper() {
  const ask = await startWasm(janken.stepper);
  /** @type {Stepper} */
  const send = (...fields) =>
    ask(fields.flatMap((field) => field?.replaceAll(BETWEEN, " ") ?? []).join(BETWEEN)).split(BETWEEN);
  send("catalog", ...Object.entries(janken.stepWords).flat());
  // Asked now, since code that is nested deeply enough breaks the WebAssembly.
  const [, cannot] = send("");
  return (...fields) => {
    let reply = ["why", cannot];
    try {
      reply = send(...fields);
    } catch (error) {
      console.warn("The stepper stopped:", error);
    }
    if (reply[0] === "why") throw new NoSteps(reply[1]);
    return reply.slice(1);
  };
}

/**
 * Records the case that `output`, from a run of the untouched `code`, ends on.
 * @type {(stepper: Stepper, code: string, output: string | null, run: Runner) => Promise<string>}
 */
export async function record(stepper, code, output, run) {
  const [probed, wanted, words] = stepper("plain", code, output);
  return stepper("probed", await run(probed, words === undefined ? wanted : { [wanted]: words }))[0];
}

/** Scrolls only the panel's own boxes, so that the buttons stay under the finger. @param {HTMLElement} panel */
function keepInSight(panel) {
  const [box, line] = [one(".steps-code", panel), panel.querySelector(".line.now")];
  if (line instanceof HTMLElement) {
    const [top, spare] = [line.offsetTop - box.scrollTop, Math.min(40, box.clientHeight / 4)];
    if (top < spare || top + line.offsetHeight > box.clientHeight - spare)
      box.scrollTop = line.offsetTop - box.clientHeight / 3;
  }
  const printed = panel.querySelector(".steps-printed");
  if (printed) printed.scrollTop = printed.scrollHeight;
}

/**
 * Makes the panel, has `place` put it in the page, and gives it the focus.
 * @type {(stepper: Stepper, html: string, place: (panel: HTMLElement) => void, close: () => void) => void}
 */
export function showPanel(stepper, html, place, close) {
  const panel = make("div", { class: "steps", role: "group", tabindex: -1 });
  panel.innerHTML = html;
  panel.setAttribute("aria-label", one(".steps-head p", panel).textContent ?? "");

  /** @type {(action: string, value?: string) => void} */
  const send = (action, value = "") => {
    if (action === "close") return close();
    janken.morph(panel, stepper("send", action, value)[0], {
      morphStyle: "innerHTML",
      callbacks: { beforeAttributeUpdated: (name) => name !== "open" },
    });
    if (!panel.contains(document.activeElement)) panel.focus({ preventScroll: true });
    keepInSight(panel);
  };
  panel.addEventListener("click", ({ target }) => {
    const control = target instanceof Element && target.closest("button");
    if (!control) return;
    // Safari gives a button no focus.
    control.focus({ preventScroll: true });
    send(control.dataset.action ?? "", control.value);
  });
  panel.addEventListener("input", ({ target }) => send("go", /** @type {HTMLInputElement} */ (target).value));
  panel.addEventListener("keydown", (event) => {
    // Up and down are left for scrolling.
    const way = ["ArrowUp", "ArrowDown"].includes(event.key) ? undefined : CLICKER[event.key];
    const action = way ? (way > 0 ? "next" : "back") : { Home: "first", End: "last", Escape: "close" }[event.key];
    if (!action || isShortcut(event)) return;
    event.preventDefault();
    event.stopPropagation();
    send(action);
  });

  place(panel);
  keepInSight(panel);
  one('[data-action="next"]', panel).focus({ preventScroll: true });
  panel.scrollIntoView({ block: "nearest" });
  // On a phone the buttons, the code and the variables come before the heading.
  const [controls, panes] = [".steps-controls", ".steps-panes"].map((part) => one(part, panel).getBoundingClientRect());
  const hidden = panes.bottom + ROOM_TO_GROW - innerHeight;
  if (hidden > 0) scrollBy(0, Math.min(hidden, controls.top - MENU_BAR));
}
