// A pupil's part in a game that the whole room plays. The server draws it, and has escaped all names.
import { button, keepKeys, make } from "../shared/dom.js";
import { t } from "../shared/words.js";

/** @typedef {{turn: number, html: string, isVoting: boolean}} Game */

const view = make("div", { class: "class-play", tabindex: -1, autofocus: "" });
const told = make("p", { class: "class-told lose", role: "alert" });
const leave = button("leave", t("Back to the book"), () => dialog.close(), "");
const dialog = make("dialog", { class: "class-game", "aria-label": t("Everybody plays") });
dialog.append(view, told, make("p", "class-buttons", leave));
keepKeys(dialog);
document.body.append(dialog);

export const rejoin = button("rejoin", t("Join in"), open, "");
/** @type {Game | null} */
let shown = null;

/** The focus goes to no button, or the space that a pupil was typing would throw a rock. */
function open() {
  if (!dialog.open) dialog.showModal();
  view.focus();
}

/** @type {(game: Game | null, press: (turn: number, choice: number) => Promise<unknown>) => void} */
export function showGame(game, press) {
  const before = shown;
  shown = game;
  rejoin.hidden = !game;
  document.documentElement.classList.toggle("class-voting", Boolean(game?.isVoting));
  if (!game) return dialog.close();
  const isNews = game.turn !== before?.turn;
  if (!isNews && game.html === before?.html) return;
  const focused = document.activeElement?.closest(".class-play [value]")?.getAttribute("value");
  view.innerHTML = game.html;
  told.replaceChildren();
  view.onclick = ({ target }) => {
    const pressed = target instanceof Element && target.closest("[data-action=press]");
    if (!pressed) return;
    press(game.turn, Number(pressed.getAttribute("value"))).catch(() =>
      told.replaceChildren(t("That did not reach your teacher's computer. Press again.")),
    );
  };
  // One who has gone back to the book is called again only when there is something to press.
  if (dialog.open || (isNews && (!before || view.querySelector("[data-action=press]:enabled")))) open();
  if (!isNews) /** @type {HTMLElement | null} */ (view.querySelector(`[value="${focused}"]`))?.focus();
}
