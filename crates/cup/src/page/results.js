// The cup's results, as `show.rs` writes them. Players are known by their place in `players`.
import { one } from "../../../../theme/scripts/shared/dom.js";
import { janken } from "../../../../theme/scripts/shared/janken.js";

/**
 * @typedef {object} Results
 * @property {{name: string, team: string, yardstick: boolean, margin: number, against: (number[] | null)[]}[]} players
 * `against` has, for each other player, the net against it, the margin, and the day they met, from 1.
 * @property {[number, number][][]} days After each day, each player and their net, the best first.
 * @property {[number[], string, (string | null)[]][]} matches The players, a digit for each round, and why each forfeited.
 * @property {number} rounds
 * @property {number[]} outcomes By a round's digit, 1 if the first player won, -1 if the second did, or 0.
 * @property {Record<string, string>} catalog
 */

/** @type {Results} */
const results = JSON.parse(one("#cup").dataset.cup ?? "");
janken.catalog = results.catalog;
export const { players, days, matches, outcomes, rounds: ROUNDS } = results;

/** The players, the best first. */
export const order = days[days.length - 1].map(([player]) => player);

/** Equal scores share a place, and the book's own bots have none. @param {number} player */
export function placeOf(player) {
  const last = days[days.length - 1];
  const ahead = last.filter(([other, net]) => !players[other].yardstick && net > last[order.indexOf(player)][1]);
  return players[player].yardstick ? 0 : 1 + ahead.length;
}

/** @type {(a: number, b: number) => number} */
export const netAgainst = (a, b) => players[a].against[b]?.[0] ?? 0;

/** 1 if `a` beats `b` by more than luck, -1 if it loses so, or 0. @type {(a: number, b: number) => number} */
export function edge(a, b) {
  // Judged as it is shown, so that equal numbers always look alike.
  const [net, margin] = players[a].against[b] ?? [0, 0];
  return Number(Math.abs(net).toFixed(1)) > Number(margin.toFixed(1)) ? Math.sign(net) : 0;
}

/** Among many pairs, a few small wins are luck, so only these are pointed out. @type {(a: number, b: number) => boolean} */
export const routs = (a, b) => edge(a, b) > 0 && netAgainst(a, b) >= 10;
