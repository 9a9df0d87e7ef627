// Who beats whom: a row and a column for each player, the best first.
import { button, make } from "../../../../theme/scripts/shared/dom.js";
import { t } from "../../../../theme/scripts/shared/words.js";
import { edge, netAgainst, order, placeOf, players, routs } from "./results.js";
import {
  card,
  choosePair,
  firstTwo,
  handIcon,
  nameTag,
  pair,
  pairMenus,
  pairResult,
  section,
  signed,
} from "./widgets.js";

/** As many pupils as a room can read from the back. */
const FEW = 10;
let showsAll = order.length <= FEW + 4;
/** The players in the table. @type {number[]} */
let shown = [];
const [table, told] = [make("table"), make("div", { role: "status" })];
const more = button("all", "", toggle, "");
more.hidden = showsAll;
const choices = pairMenus(open);

/** @type {(sign: number) => [string, string]} */
const look = (sign) => (sign > 0 ? ["win", "▲"] : sign < 0 ? ["lose", "▼"] : ["level", "·"]);

/** Three of which each beats the next, with the weakest of the wins as strong as can be. */
function circle() {
  let [best, found] = [0, /** @type {number[]} */ ([])];
  const victims = players.map((_, a) => order.filter((b) => routs(a, b)));
  for (const a of order) {
    for (const b of victims[a]) {
      for (const c of victims[b]) {
        const weakest = Math.min(netAgainst(a, b), netAgainst(b, c), netAgainst(c, a));
        if (weakest > best && routs(c, a)) [best, found] = [weakest, [a, b, c]];
      }
    }
  }
  const lines = found.map((a, at) => {
    const b = found[(at + 1) % 3];
    const link = make("a", { href: `#grid/${a}/${b}` }, t("{a} beats {b}", { a: players[a].name, b: players[b].name }));
    return make("p", "link", handIcon(at), link);
  });
  return found.length ? card(t("A circle, like the three hands"), ...lines) : "";
}

/** @type {(a: number, b: number) => HTMLElement} */
function cell(a, b) {
  if (a === b) return make("td", "self");
  const [tone, sign] = look(edge(a, b));
  const net = netAgainst(a, b);
  const cell = make("td", tone, shown.length <= 16 && edge(a, b) ? signed(net, Math.abs(net) < 1 ? 1 : 0) : sign);
  cell.classList.toggle("strong", edge(a, b) !== 0 && Math.abs(net) >= 25);
  cell.onclick = () => open([a, b]);
  return cell;
}

/** A pupil's place in the cup, or a letter for one of the book's bots. @param {number} player */
function label(player) {
  const bots = order.filter((one) => players[one].yardstick);
  return String(placeOf(player) || String.fromCharCode(97 + bots.indexOf(player)));
}

function fill() {
  /** @type {(yardstick: boolean, count: number) => number[]} */
  const best = (yardstick, count) => order.filter((one) => players[one].yardstick === yardstick).slice(0, count);
  const few = [...best(false, FEW), ...best(true, 2), ...pair];
  shown = order.filter((player) => showsAll || few.includes(player));
  table.className = shown.length <= 16 ? "grid roomy" : "grid";
  table.style.setProperty("--size", String(shown.length));
  const heads = make("tr", {}, make("td"), ...shown.map((player) => make("th", {}, label(player))));
  const rows = shown.map((a) => {
    const head = make("th", { scope: "row" }, make("span", {}, make("span", "quiet", label(a)), nameTag(a)));
    return make("tr", {}, head, ...shown.map((b) => cell(a, b)));
  });
  table.replaceChildren(make("thead", {}, heads), make("tbody", {}, ...rows));
  more.textContent = showsAll ? t("Show the top {count}", { count: FEW }) : t("Show everybody");
}

function toggle() {
  showsAll = !showsAll;
  open(pair);
}

function build() {
  choosePair(firstTwo(order), choices);
  const meanings = [t("The row beats the column"), t("Could be luck"), t("The row loses")];
  const keys = meanings.map((meaning, at) => make("span", {}, make("i", ...look(1 - at)), meaning));
  const legend = make("div", "legend", ...keys, make("span", "quiet", t("Wins minus losses, per 100 rounds")));
  const frame = make("div", { class: "frame", tabindex: 0 }, table);
  const aside = make("aside", {}, make("div", "card", make("div", "choices", ...choices), told), circle(), more);
  section("grid").append(legend, make("div", "stage", frame, aside));
}

/** @param {number[]} given The two players. */
export function open(given) {
  if (table.rows.length === 0) build();
  choosePair(given, choices);
  fill();
  const [a, b] = pair;
  history.replaceState(null, "", `#grid/${a}/${b}`);
  told.replaceChildren(...pairResult(a, b));
  const [row, column] = [shown.indexOf(a) + 1, shown.indexOf(b) + 1];
  const cells = [table.rows[row].cells[column], table.rows[row].cells[0], table.rows[0].cells[column]];
  for (const cell of cells) cell.classList.add("picked");
}
