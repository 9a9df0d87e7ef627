// Sends the forms of the class list's page, and shows the page as it then is.
import { make, one } from "../../../../../theme/scripts/shared/dom.js";
import { post } from "../../../../../theme/scripts/shared/json.js";

const token = location.pathname.split("/").pop();
let isBusy = false;

/** @type {(tone: string, lines: string[]) => void} */
function tell(tone, lines) {
  one("#told").className = tone;
  one("#told").replaceChildren(...lines.map((line) => make("p", {}, line)));
}

/** @type {(call: string, body: string | Blob) => Promise<void>} */
async function send(call, body) {
  if (isBusy) return;
  isBusy = true;
  try {
    const reply = await post(`/.janken/${call}`, body, { seconds: 60, token });
    const { told, error } = JSON.parse(reply.body);
    if (error) return tell("lose", [error]);
    // The server has escaped what pupils wrote.
    const page = new DOMParser().parseFromString(await (await fetch(location.href)).text(), "text/html");
    one("#people").replaceWith(one("#people", page));
    tell("win", told);
  } catch {
    tell("lose", [one("#told").dataset.failed ?? ""]);
  } finally {
    isBusy = false;
  }
}

export function manage() {
  addEventListener("submit", (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    const [{ call = "", action, confirm: question }, fields] = [form.dataset, Object.fromEntries(new FormData(form))];
    if (!question || confirm(question)) send(call, fields.list ?? JSON.stringify({ action, ...fields }));
  });
  addEventListener("change", async ({ target }) => {
    const input = /** @type {HTMLInputElement} */ (target);
    if (input.id === "remember") send("change", JSON.stringify({ action: "remember", on: input.checked }));
    if (!input.files?.[0]) return;
    await send("list", input.files[0]);
    // The same file may be chosen again, once it is mended.
    input.value = "";
  });
}
