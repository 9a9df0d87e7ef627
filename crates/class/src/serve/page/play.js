// The teacher's moves in a game, by its buttons or a clicker.
import { CLICKER, isShortcut, one } from "../../../../../theme/scripts/shared/dom.js";
import { update } from "./live.js";
import { complain, send } from "./send.js";

/** A double click would land on the next stage's button. */
const SETTLING = 600;
let moved = 0;

/** @param {HTMLElement} button */
async function move({ dataset: { move, groups, question } }) {
  if (Date.now() - moved < SETTLING) return;
  moved = Date.now();
  const turn = Number(one("[data-turn]").dataset.turn);
  await send(
    "teach",
    question ? { action: "vote", turn, question } : { action: "play", turn, move, groups: Number(groups) },
  );
  await update(one("#stage"));
  // The button that had the focus may be gone, or be another now.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

export function takeMoves() {
  addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest("[data-move], [data-question]");
    if (button instanceof HTMLElement) move(button).catch(complain);
  });
  addEventListener("keydown", (event) => {
    const isNext = CLICKER[event.key] === 1 || (event.key === " " && event.target === document.body);
    const next = document.querySelector(".game .primary");
    if (!isNext || isShortcut(event) || event.target instanceof HTMLSelectElement || !(next instanceof HTMLElement))
      return;
    event.preventDefault();
    if (!event.repeat) next.click();
  });
  const whole = one("#whole");
  whole.hidden = !document.fullscreenEnabled;
  whole.onclick = () => {
    whole.blur();
    return one("#stage").requestFullscreen();
  };
}
