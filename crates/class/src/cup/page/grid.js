// Who beats whom: a row and a column for each player, the best first.
import { make } from "../../../../../theme/scripts/shared/dom.js";
import { t } from "../../../../../theme/scripts/shared/words.js";
import { edge, netAgainst, order, players, routs } from "./results.js";
import { card, choosePair, handIcon, nameTag, pair, pairMenus, pairResult, section, signed } from "./widgets.js";

const isRoomy = order.length <= 16;
const [table, told] = [make("table", isRoomy ? "grid roomy" : "grid"), make("div", { role: "status" })];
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
  const cell = make("td", tone, isRoomy && edge(a, b) ? signed(net, Math.abs(net) < 1 ? 1 : 0) : sign);
  cell.classList.toggle("strong", edge(a, b) !== 0 && Math.abs(net) >= 25);
  cell.onclick = () => open([a, b]);
  return cell;
}

function build() {
  table.style.setProperty("--size", String(order.length));
  table.createTHead().append(make("tr", {}, make("td"), ...order.map((_, at) => make("th", {}, String(at + 1)))));
  const rows = order.map((a, at) => {
    const head = make("th", { scope: "row" }, make("span", {}, make("span", "quiet", String(at + 1)), nameTag(a)));
    return make("tr", {}, head, ...order.map((b) => cell(a, b)));
  });
  table.createTBody().append(...rows);
  const meanings = [t("The row beats the column"), t("Could be luck"), t("The row loses")];
  const keys = meanings.map((meaning, at) => make("span", {}, make("i", ...look(1 - at)), meaning));
  const legend = make("div", "legend", ...keys, make("span", "quiet", t("Wins minus losses, per 100 rounds")));
  const frame = make("div", { class: "frame", tabindex: 0 }, table);
  const aside = make("aside", {}, make("div", "card", make("div", "choices", ...choices), told), circle());
  section("grid").append(legend, make("div", "stage", frame, aside));
}

/** @param {number[]} given The two players. */
export function open(given) {
  if (table.rows.length === 0) build();
  choosePair(given, choices);
  const [a, b] = pair;
  history.replaceState(null, "", `#grid/${a}/${b}`);
  told.replaceChildren(...pairResult(a, b));
  for (const old of table.querySelectorAll(".picked")) old.classList.remove("picked");
  const [row, column] = [order.indexOf(a) + 1, order.indexOf(b) + 1];
  const cells = [table.rows[row].cells[column], table.rows[row].cells[0], table.rows[0].cells[column]];
  for (const cell of cells) cell.classList.add("picked");
}
