// The standings, day by day. The last day stays hidden until the podium is full.
import { make, wantsNoMotion } from "../../../../theme/scripts/shared/dom.js";
import { t } from "../../../../theme/scripts/shared/words.js";
import { days, matches, netAgainst, players, routs } from "./results.js";
import { card, Controls, handIcon, nameTag, pairResult, section, signed } from "./widgets.js";

const last = days[days.length - 1];
/** @type {(standings: [number, number][]) => [number, number][]} */
const pupils = (standings) => standings.filter(([player]) => !players[player].yardstick);
/** Equal scores share a place. @type {(standings: [number, number][], net: number) => number} */
const place = (standings, net) => 1 + pupils(standings).filter((other) => other[1] > net).length;
/** @type {(day: number, player: number) => number} */
const rank = (day, player) => days[day - 1].findIndex((row) => row[0] === player);

/** The scores that win a medal. */
const medals = [...new Set(Array.from(pupils(last).slice(0, 3), ([, net]) => net))];
/** @type {(net: number) => number[]} */
const scorers = (net) => pupils(last).flatMap((row) => (row[1] === net ? row[0] : []));
// The scenes: the line-up, the days, an empty podium, each medal, and the end.
const END = days.length + (medals.length ? medals.length + 1 : 0);
let scene = 0;

const heading = make("h2", { "aria-live": "polite" });
const [list, aside, podium] = [make("ol", "table"), make("aside"), make("div", "podium")];
const columns = players.length > 40 ? 3 : players.length > 16 ? 2 : 1;
list.style.cssText = `--columns: ${columns}; --rows: ${Math.ceil(players.length / columns)}`;
const rows = players.map(({ yardstick }) => make("li", yardstick ? "yardstick" : ""));
const stage = make("div", "stage", list, aside);
const controls = new Controls({ start, seek: show, nudge: step });
const unit = make("span", "quiet", t("Wins minus losses, per 100 rounds"));
section("standings").append(make("div", "spread", heading, unit), stage, podium, controls.root);
const aboutYardsticks = make("p", "quiet", t("Dashed rows are the book's own opponents. They win no prize."));

/** @param {number} day From 1, or 0 for the line-up. */
function table(day) {
  /** @type {[number, number][]} */
  const standings = days[day - 1] ?? players.map((_, player) => [player, 0]);
  if (!day) standings.sort(([a], [b]) => Number(players[a].yardstick) - Number(players[b].yardstick));
  const widest = Math.max(10, ...standings.map(([, net]) => Math.abs(net)));
  const before = rows.map((row) => row.getBoundingClientRect());
  for (const [at, [player, net]] of standings.entries()) {
    const { yardstick, margin, team } = players[player];
    const climb = day > 1 && scene < END ? rank(day - 1, player) - at : 0;
    const after =
      scene === END ? make("small", "quiet", `±${margin.toFixed(1)}`) : make("small", climb > 0 ? "up" : "down");
    if (climb) after.append(`${climb > 0 ? "▲" : "▼"}${Math.abs(climb)}`);
    const number = day && !yardstick ? String(place(standings, net)) : "";
    const badge = day ? make("span", "place", number) : make("span", "place", handIcon(player % 3));
    const name = nameTag(player);
    if (team && !players[player].name.includes(`(${team})`)) name.append(" ", make("small", "quiet", team));
    rows[player].replaceChildren(badge, name, make("b", {}, day ? signed(net, 2) : ""), after);
    rows[player].style.setProperty("--share", `${(100 * Math.abs(net)) / widest}%`);
    rows[player].classList.toggle("behind", net < 0);
    rows[player].dataset.place = number;
    list.append(rows[player]);
  }
  if (wantsNoMotion()) return;
  for (const row of rows) row.getAnimations().forEach((animation) => animation.cancel());
  for (const [player, now] of rows.map((row) => row.getBoundingClientRect()).entries()) {
    const { x, y, width } = before[player];
    const transform = [`translate(${x - now.x}px, ${y - now.y}px)`, "none"];
    if (width) rows[player].animate({ transform }, { duration: 700, easing: "ease-in-out" });
  }
}

/** @type {<T>(items: T[], size: (item: T) => number) => T | undefined} */
const most = (items, size) => items.filter((item) => size(item) > 0).sort((a, b) => size(b) - size(a))[0];

/** What a commentator would pick out. @param {number} day */
function news(day) {
  const met = players.map(({ against }, a) => ({ a, b: against.findIndex((result) => result?.[2] === day) }));
  // A win by forfeit is not much to watch.
  const wins = met.filter(
    ({ a, b }) => routs(a, b) && !matches.some(([pair, , faults]) => faults[pair.indexOf(b)] && pair.includes(a)),
  );
  const upset = day > 2 ? most(wins, ({ a, b }) => rank(day - 1, a) - rank(day - 1, b)) : undefined;
  const best = upset ?? most(wins, ({ a, b }) => netAgainst(a, b));
  const ranked = pupils(days[day - 1]).map(([player]) => player);
  const climber = day > 1 ? most(ranked, (player) => rank(day - 1, player) - rank(day, player)) : undefined;
  return [
    ranked.length ? card(t("In the lead"), make("p", "star", handIcon(day % 3), nameTag(ranked[0]))) : "",
    best ? card(upset ? t("Surprise of the day") : t("Biggest win of the day"), ...pairResult(best.a, best.b)) : "",
    climber === undefined
      ? ""
      : card(t("Climbing fastest"), make("p", "star", make("span", "up", "▲"), nameTag(climber))),
  ];
}

function welcome() {
  const how = make("p", {}, t("Each day, every bot meets one other. Press Next, an arrow key or a clicker."));
  return [make("div", "card", make("p", "trio", ...[0, 1, 2].map(handIcon)), how), aboutYardsticks];
}

function summary() {
  const top = pupils(last);
  const winners = scorers(medals[0]).map((player) => make("p", "star", handIcon(1), nameTag(player)));
  const cards = winners.length ? [card(t("Winner of the cup"), ...winners)] : [];
  if (top.length > 1) {
    const [a, b] = top.map(([player]) => players[player]);
    const isClear = top[0][1] - top[1][1] > Math.hypot(a.margin, b.margin);
    const names = { a: a.name, b: b.name };
    const gap = isClear
      ? t("{a} is ahead of {b} by more than luck.", names)
      : t("{a} and {b} are very close. With other dice, they might change places.", names);
    cards[0].append(make("p", {}, gap));
  }
  return [...cards, teams(), aboutYardsticks];
}

/** In a cup between classes, the average of each. */
function teams() {
  const names = new Set(players.flatMap(({ team }) => team || []));
  const means = [...names].map((name) => {
    const nets = last.flatMap(([player, net]) => (players[player].team === name ? net : []));
    return { name, mean: nets.reduce((sum, net) => sum + net) / nets.length };
  });
  const lines = means
    .sort((a, b) => b.mean - a.mean)
    .map(({ name, mean }) => make("p", "spread verdict", make("bdi", {}, name), make("b", {}, signed(mean, 2))));
  return lines.length ? card(t("Each class's average"), ...lines) : "";
}

/** @param {number} shown How many medals have been given, from the bronze up. */
function ceremony(shown) {
  const steps = medals.map((net, at) => {
    const names = make("div", "names", ...scorers(net).map(nameTag));
    const number = place(last, net);
    const look = at === medals.length - shown ? "who fresh" : "who";
    const isHidden = at < medals.length - shown;
    const who = isHidden
      ? make("div", "who unknown", "?")
      : make("div", look, handIcon((at + 1) % 3), names, signed(net, 2));
    return make("div", `step step-${at}`, who, make("div", { class: "block", "data-place": number }, String(number)));
  });
  const confetti = Array.from({ length: shown === medals.length && !wantsNoMotion() ? 45 : 0 }, (_, at) => {
    const piece = make("i", { class: "confetti", "aria-hidden": "true" }, handIcon(at % 3));
    piece.style.cssText = `left: ${Math.random() * 96}%; animation-delay: ${Math.random() * 2}s; --turn: ${Math.random() * 900 - 450}deg`;
    return piece;
  });
  podium.replaceChildren(...confetti, ...steps);
}

/** @param {number} wanted */
function show(wanted) {
  scene = Math.max(0, Math.min(END, wanted));
  history.replaceState(null, "", `#standings/${scene}`);
  const isCeremony = scene >= days.length && scene < END;
  [stage.hidden, podium.hidden] = [isCeremony, !isCeremony];
  const day = scene ? t("Day {day} of {days}", { day: scene, days: days.length }) : t("The line-up");
  heading.textContent = scene === END ? t("Final standings") : isCeremony ? t("After the last day") : day;
  controls.showPlace(scene, END, heading.textContent);
  if (isCeremony) return ceremony(scene - days.length);
  table(Math.min(scene, days.length));
  aside.replaceChildren(...(scene === END ? summary() : scene ? news(scene) : welcome()));
}

/** Plays the days, and leaves the medals to the teacher. */
function start() {
  if (scene >= days.length) show(0);
  show(scene + 1);
  if (scene < days.length) controls.play(start, 1800);
  else controls.pause();
}

/** @param {number} by */
export function step(by) {
  const from = scene;
  controls.pause();
  show(scene + by);
  return scene !== from;
}

/** @param {number[]} given */
export const open = ([given]) => show(given ?? scene);
export const close = controls.pause;
