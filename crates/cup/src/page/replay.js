// One match, round by round. It starts slowly and speeds up.
import { make, wantsNoMotion } from "../../../../theme/scripts/shared/dom.js";
import { t } from "../../../../theme/scripts/shared/words.js";
import { matches, outcomes, players, ROUNDS } from "./results.js";
import { choosePair, Controls, handIcon, nameTag, pair, pairMenus, section } from "./widgets.js";

const RECENT = 20;

/** @type {{hands: number[], outcome: number}[]} */
let rounds = [];
/** @type {(string | null)[]} */
let faults = [];
let [round, leg] = [0, 0];

const choices = pairMenus((chosen) => open([...chosen, leg]));
const legs = make("select", { "aria-label": t("Match {number}", { number: "" }) });
legs.onchange = () => open([...pair, legs.selectedIndex]);
const sides = [0, 1].map((side) => {
  const [hand, wins] = [make("div", "thrown"), make("b")];
  const tally = make("div", "tally", wins, make("span", "quiet", t("Rounds won")));
  return { hand, wins, root: make("div", `side side-${side}`, hand, tally) };
});
const [count, draws, recent] = [make("b"), make("span", "quiet"), make("div", "recent")];
const verdict = make("p", { class: "ending", role: "status" });
const [band, line] = [make("path", "band"), make("polyline")];
const axis = make("path", { class: "axis", d: `M0 0H${ROUNDS}` });
const chart = make("svg", { class: "chart", preserveAspectRatio: "none", "aria-hidden": "true" }, band, axis, line);
const labels = [make("span", "label top"), make("span", "label bottom")];
const caption = t("The lead, round by round. Two bots that throw at random usually stay in the grey.");
const controls = new Controls({ start, seek: show, nudge });
export const close = controls.pause;
section("replay").append(
  make("div", "versus", choices[0], legs, choices[1]),
  make("div", "ring", sides[0].root, make("div", "middle", count, draws, verdict), sides[1].root),
  recent,
  make("figure", {}, make("div", "plot", chart, ...labels), make("figcaption", "quiet", caption)),
  controls.root,
);

/** The first side's lead after each round, from round 0. */
function leads() {
  let lead = 0;
  return [0, ...rounds.map(({ outcome }) => (lead += outcome))];
}

function ending() {
  const lead = leads()[rounds.length];
  const names = pair.map((player) => players[player].name);
  const forfeits = faults.flatMap((why, side) =>
    why === null ? [] : t("{name} forfeits: {why}", { name: names[side], why }),
  );
  if (forfeits.length > 0) return forfeits.join("\n");
  return lead ? t("{name} wins the match", { name: names[lead > 0 ? 0 : 1] }) : t("The match is a draw");
}

/** @type {(wanted: number, withShake?: boolean) => void} */
function show(wanted, withShake = false) {
  round = Math.max(0, Math.min(rounds.length, wanted));
  const played = rounds.slice(0, round);
  const { hands, outcome } = played[round - 1] ?? { hands: [0, 0], outcome: 0 };
  for (const [side, { root, hand, wins }] of sides.entries()) {
    const mine = side ? -1 : 1;
    hand.replaceChildren(handIcon(hands[side]));
    wins.textContent = String(played.filter((one) => one.outcome === mine).length);
    // At speed, a light that went on and off would flash.
    root.classList.toggle("won", outcome === mine && (withShake || !controls.timer));
    const transform = [`translateY(-22%) rotate(${-14 * mine}deg)`, "none"];
    if (withShake && !wantsNoMotion()) hand.animate({ transform }, { duration: 220, easing: "ease-in" });
  }
  count.textContent = t("Round {round} of {rounds}", { round, rounds: ROUNDS });
  draws.textContent = t("Draws: {count}", { count: played.filter((one) => one.outcome === 0).length });
  verdict.textContent = round === rounds.length ? ending() : "";
  const isForfeit = faults.some((why) => why !== null);
  verdict.classList.toggle("long", isForfeit);
  const columns = played.slice(-RECENT).map(({ hands, outcome }) => {
    const icons = hands.map((hand, side) => make("span", outcome === (side ? -1 : 1) ? "won" : "", handIcon(hand)));
    return make("div", {}, ...icons);
  });
  recent.replaceChildren(...columns.reverse());
  const points = leads().map((lead, at) => `${at},${-lead}`);
  line.setAttribute("points", points.slice(0, round + 1).join(" "));
  controls.showPlace(round, rounds.length, count.textContent);
}

/** @param {number[]} given The two players, and which of their matches. */
export function open(given) {
  controls.pause();
  choosePair(given, choices);
  const [a, b] = pair;
  const theirs = matches.filter(([both]) => both.includes(a) && both.includes(b));
  leg = theirs[given[2]] ? given[2] : 0;
  history.replaceState(null, "", `#replay/${a}/${b}/${leg}`);
  // The tape has the lower number first.
  const [, tape, why] = theirs[leg];
  /** @type {<T>(both: T[]) => T[]} */
  const turned = (both) => (a < b ? both : [both[1], both[0]]);
  rounds = Array.from(tape, Number).map((digit) => ({
    hands: turned([Math.floor(digit / 3), digit % 3]),
    outcome: outcomes[digit] * Math.sign(b - a),
  }));
  faults = turned(why);

  legs.replaceChildren(
    ...theirs.map((_, at) => new Option(t("Match {number}", { number: at + 1 }), "", false, at === leg)),
  );
  labels.forEach((label, side) => label.replaceChildren(side ? "▼ " : "▲ ", nameTag(pair[side])));
  // Two standard deviations, when a round is won, lost or drawn by chance.
  const luck = Array.from({ length: ROUNDS + 1 }, (_, at) => 2 * Math.sqrt((2 * at) / 3));
  const height = 1.1 * Math.max(luck[ROUNDS], ...leads().map(Math.abs));
  chart.setAttribute("viewBox", `0 ${-height} ${ROUNDS} ${2 * height}`);
  const [below, above] = [1, -1].map((sign) => luck.map((y, x) => `${x},${sign * y}`));
  band.setAttribute("d", `M${[...below, ...above.reverse()].join(" ")}Z`);
  show(0);
  // A "Watch" button names no match.
  if (given.length === 2 && !wantsNoMotion()) start();
}

/** @param {number} by */
function nudge(by) {
  controls.pause();
  show(round + by, true);
}

function start() {
  if (round === rounds.length) show(0);
  /** @param {number} beat The milliseconds that this round is shown for. */
  const tick = (beat) => {
    controls.play(() => tick(beat * 0.88), Math.max(beat, 80));
    show(round + Math.min(5, Math.ceil(80 / beat)), beat > 330);
    if (round === rounds.length) controls.pause();
  };
  tick(1000);
}

/** @param {number} by */
export function step(by) {
  if (by < 0 || round === rounds.length) return false;
  controls.toggle();
  return true;
}
