// What the views of the cup are made of. A name is only ever put in as text.
import { button, make, one } from "../../../../theme/scripts/shared/dom.js";
import { t } from "../../../../theme/scripts/shared/words.js";
import { edge, players } from "./results.js";

/** @param {string} view */
export const section = (view) => one(`[data-view="${view}"]`);

/** @param {number} number */
export function handIcon(number) {
  const label = [t("rock"), t("scissors"), t("paper")][number];
  const href = `#hand-${["rock", "scissors", "paper"][number]}`;
  return make("svg", { class: "hand", role: "img", "aria-label": label }, make("use", { href }));
}

/** @param {number} player */
export const nameTag = (player) =>
  make("bdi", { class: "name", title: players[player].name, translate: "no" }, players[player].name);

/** @param {number} net */
export function signed(net, places = 1) {
  const size = Math.abs(net).toFixed(places);
  return Number(size) === 0 ? size : `${net > 0 ? "+" : "−"}${size}`;
}

/** @type {(heading: string, ...children: (Node | string)[]) => HTMLElement} */
export const card = (heading, ...children) => make("div", "card", make("h3", {}, heading), ...children);

/** What came of a pair's matches, and the way to their replay. @type {(first: number, second: number) => Node[]} */
export function pairResult(first, second) {
  const [a, b] = edge(first, second) < 0 ? [second, first] : [first, second];
  const [net, margin] = players[a].against[b] ?? [0, 0];
  const names = { a: players[a].name, b: players[b].name };
  const watch = make("a", { class: "button", href: `#replay/${a}/${b}` }, t("Watch"));
  return [
    make("p", "verdict", edge(a, b) ? t("{a} beats {b}", names) : t("{a} and {b}: too close to call", names)),
    make("p", "spread", make("span", {}, make("b", "big", signed(net)), ` ±${margin.toFixed(1)}`), watch),
  ];
}

/** The first two pupils of `list`, or as near as there are. @param {number[]} list */
export const firstTwo = (list) =>
  [...list].sort((a, b) => Number(players[a].yardstick) - Number(players[b].yardstick)).slice(0, 2);

/** The two players who were looked at last. At first they give away no result. */
export let pair = firstTwo(players.map((_, player) => player));

/** Makes them the pair if they have met, and shows the pair in `menus`. @type {(given: number[], menus: HTMLSelectElement[]) => void} */
export function choosePair([a, b], menus) {
  if (players[a]?.against[b]) pair = [a, b];
  menus.forEach((menu, side) => (menu.value = String(pair[side])));
}

/** @param {(pair: number[]) => void} chosen */
export const pairMenus = (chosen) =>
  [t("First bot"), t("Second bot")].map((label, side) => {
    const options = players.map(({ name }, player) => new Option(name, String(player)));
    const menu = make("select", { "aria-label": label }, ...options);
    menu.onchange = () => {
      const [next, picked] = [[...pair], Number(menu.value)];
      // Nobody plays themselves, so the two change sides.
      if (next[1 - side] === picked) next.reverse();
      next[side] = picked;
      chosen(next);
    };
    return menu;
  });

/** Back, a slider, Play and Next, for a view that goes step by step. */
export class Controls {
  timer = 0;
  slider = make("input", { type: "range", min: 0 });
  #play;

  /** @param {{start(): void, seek(to: number): void, nudge(by: number): unknown}} view */
  constructor({ start, seek, nudge }) {
    this.toggle = () => (this.timer ? this.pause() : start());
    this.#play = button("play", t("Play"), this.toggle, "");
    const back = button("back", t("Back"), () => nudge(-1), "");
    const next = button("next", t("Next"), () => nudge(1), "");
    this.slider.oninput = () => {
      this.pause();
      seek(Number(this.slider.value));
    };
    this.root = make("div", "controls", back, this.slider, this.#play, next);
  }

  /** Plays on, by calling `tick` later. @type {(tick: () => void, milliseconds: number) => void} */
  play(tick, milliseconds) {
    this.timer = window.setTimeout(tick, milliseconds);
    this.#play.textContent = t("Pause");
  }

  pause = () => {
    clearTimeout(this.timer);
    this.timer = 0;
    this.#play.textContent = t("Play");
  };

  /** @type {(at: number, end: number, label: string) => void} */
  showPlace(at, end, label) {
    Object.assign(this.slider, { max: end, value: at }).setAttribute("aria-label", label);
  }
}
