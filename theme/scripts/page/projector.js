// Full screen: one figure at a time, as large as it will go, with a clicker's
// keys for the page's other figures and each question of its quiz.
import { all, CLICKER, isShortcut, one } from "../shared/dom.js";

/** The widths that a figure is tried at, in one column and in two. */
const LAYOUTS = [
  ...[740, 900, 1060].map((width) => ({ width, split: false })),
  ...[940, 1080, 1240].map((width) => ({ width, split: true })),
];
/** Rather than go smaller than this, as on a phone, a figure scrolls. */
const LEAST_SCALE = 0.7;

const root = document.documentElement;
/** @type {HTMLElement | undefined} */
let shown;
/** Puts the page back as it was when full screen began. */
let goBack = () => {};

const bodyOf = (/** @type {Element} */ figure) => one(".fig-body", figure);
const room = (/** @type {HTMLElement} */ body) =>
  0.98 * Math.min(innerWidth / body.offsetWidth, innerHeight / body.offsetHeight);

/** Picks the layout that makes the type largest. */
function fit() {
  if (!shown) return;
  const [figure, body] = [shown, bodyOf(shown)];
  const stage = one(".fig-stage", body);
  /** @type {(layout: (typeof LAYOUTS)[number]) => number} */
  const lay = ({ width, split }) => {
    figure.style.setProperty("--width", `${width}px`);
    figure.classList.toggle("split", split);
    const spills = [stage, ...stage.children].some((part) => part.scrollWidth > part.clientWidth + 8);
    // Two columns halve a picture, so they must earn it.
    return split ? (spills ? 0 : room(body) / 1.15) : room(body);
  };
  figure.classList.add("scaled");
  const scores = LAYOUTS.map(lay);
  lay(LAYOUTS[scores.indexOf(Math.max(...scores))]);
  figure.style.setProperty("--scale", String(room(body)));
  if (room(body) < LEAST_SCALE && innerWidth < 1000) figure.classList.remove("scaled", "split");
}

// A figure that grows is shrunk to fit. One that shrinks is left, so that its buttons stay put.
const watcher = new ResizeObserver(() => {
  if (!shown?.matches(".scaled")) return;
  const scale = Math.min(room(bodyOf(shown)), Number(shown.style.getPropertyValue("--scale")));
  shown.style.setProperty("--scale", String(scale));
});

/** @type {(figure?: HTMLElement) => void} */
function show(figure) {
  shown?.classList.remove("full", "scaled", "split");
  watcher.disconnect();
  shown = figure;
  root.classList.toggle("projecting", Boolean(figure));
  if (!figure) return;
  figure.classList.add("full");
  fit();
  watcher.observe(bodyOf(figure));
}

/** @type {(figure: HTMLElement, button: HTMLElement) => void} */
function open(figure, button) {
  const { top } = figure.getBoundingClientRect();
  goBack = () => {
    button.focus({ preventScroll: true });
    scrollBy(0, figure.getBoundingClientRect().top - top);
  };
  show(figure);
  // Where a browser refuses, the figure still fills the window.
  root.requestFullscreen?.().catch(() => {});
}

function close() {
  if (!shown) return;
  show();
  if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
  const back = goBack;
  back();
  // The window takes a moment to get its old size back, and the text moves with it.
  addEventListener("resize", back);
  setTimeout(() => removeEventListener("resize", back), 1500);
}

/** @type {(from: HTMLElement, by: number) => void} */
function step(from, by) {
  /** @type {(figure: Element) => HTMLElement[]} */
  const questions = (figure) => all('button[data-action="question"]', figure);
  const own = questions(from);
  const question = own[own.findIndex((button) => button.getAttribute("aria-pressed") === "true") + by];
  if (question) return question.click();

  const figures = all("figure.fig[data-ready]").filter((figure) => !figure.closest("details:not([open])"));
  const next = figures[figures.indexOf(from) + by];
  if (!next) return;
  show(next);
  const first = questions(next).at(by > 0 ? 0 : -1);
  first?.click();
  next.focus({ preventScroll: true });
}

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("button");
  const figure = button && "fullscreen" in button.dataset && button.closest("figure");
  if (figure && shown) close();
  else if (figure) open(figure, button);
  // Each question has a size of its own.
  else if (button && /^(question|next)$/.test(button.dataset.action ?? "") && shown?.matches(".quiz")) fit();
});
document.addEventListener("fullscreenchange", () => {
  if (!document.fullscreenElement) close();
  // It was closed again before the browser had opened it.
  else if (document.fullscreenElement === root && !shown) document.exitFullscreen().catch(() => {});
});
addEventListener("resize", fit);

/** @param {KeyboardEvent} event */
function takeKey(event) {
  if (!shown || isShortcut(event) || event.isComposing) return;
  if (!(event.target instanceof Node && shown.contains(event.target))) event.stopPropagation();
  if (event.key === "Escape") return close();
  const by = CLICKER[event.key];
  // A slider or a field needs its arrows.
  if (!by || (event.key.startsWith("Arrow") && event.target instanceof HTMLInputElement)) return;
  event.preventDefault();
  step(shown, by);
}
// Before anything else on the page can take the key.
addEventListener("keydown", takeKey, { capture: true });
