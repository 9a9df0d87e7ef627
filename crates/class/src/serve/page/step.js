// Steps through a pupil's answer, in a dialog that stays as it is while they type on.
import { make } from "../../../../../theme/scripts/shared/dom.js";
import { janken } from "../../../../../theme/scripts/shared/janken.js";
import { post, toJson } from "../../../../../theme/scripts/shared/json.js";
import { loadUrl } from "../../../../../theme/scripts/shared/load.js";

const token = location.pathname.split("/")[2];

/** @param {HTMLElement} button */
async function step(button) {
  const { task, code = "", scripts, failed = "" } = button.dataset;
  /** @type {(code: string, steps?: object | string) => Promise<string | null>} */
  const run = async (code, steps) => {
    const reply = await post("/.janken/run", toJson({ task, code, steps }), { seconds: 180, token }).catch(() => {
      throw new Error(failed);
    });
    const { output, error } = JSON.parse(reply.body);
    if (error) throw new Error(error);
    return output;
  };
  const dialog = make("dialog", { class: "steps-dialog", "aria-label": button.textContent ?? "" });
  dialog.onclose = () => dialog.remove();
  // Esc closes this, and not the pupil's panel too.
  dialog.onkeydown = (event) => event.stopPropagation();
  /** @type {(...content: Node[]) => void} */
  const show = (...content) => {
    dialog.append(...content);
    document.body.appendChild(dialog).showModal();
  };
  try {
    const loading = Promise.all(["steps.css?", "steps.js"].map((file) => loadUrl(scripts + file))).catch(() => {
      throw new Error(failed);
    });
    const [output] = await Promise.all([run(code), loading]);
    const stepper = await janken.steps.startStepper();
    const html = await janken.steps.record(stepper, code, output, run);
    janken.steps.showPanel(stepper, html, show, () => dialog.close());
  } catch (error) {
    const close = make("button", { class: "button", onclick: () => dialog.close() }, button.dataset.close ?? "");
    show(make("p", {}, /** @type {Error} */ (error).message), close);
  }
}

export function takeSteps() {
  let isBusy = false;
  addEventListener("click", async ({ target }) => {
    if (isBusy || !(target instanceof HTMLElement && target.dataset.action === "step")) return;
    isBusy = true;
    document.body.classList.add("busy");
    await step(target);
    document.body.classList.remove("busy");
    isBusy = false;
  });
}
