// The teacher's requests, and what the page says of them.
import { make, one } from "../../../../../theme/scripts/shared/dom.js";
import { post } from "../../../../../theme/scripts/shared/json.js";
import { t } from "../../../../../theme/scripts/shared/words.js";
import { inRoom } from "./live.js";

const token = location.pathname.split("/")[2];
let timer = 0;

/** One line of good news goes by itself. @type {(tone: "win" | "lose", lines: string[]) => void} */
export function tell(tone, lines) {
  const told = one("#told");
  told.className = tone;
  told.replaceChildren(...lines.map((line) => make("p", {}, line)));
  told.onclick = () => told.replaceChildren();
  clearTimeout(timer);
  if (tone === "win" && lines.length === 1) timer = window.setTimeout(() => told.replaceChildren(), 6000);
}

/** Gives what the server said, or throws why it refused. @type {(call: string, body: string | Blob | object) => Promise<string[]>} */
export async function send(call, body) {
  const sent = typeof body === "string" || body instanceof Blob ? body : JSON.stringify(body);
  const reply = await post(inRoom(`/.janken/${call}`), sent, { seconds: 60, token }).catch(() => {
    throw new Error(t("The server is not answering, so nothing has changed."));
  });
  const { told, error } = JSON.parse(reply.body);
  if (error) throw new Error(error);
  return told;
}

/** @param {Error} error */
export const complain = ({ message }) => tell("lose", [message]);
