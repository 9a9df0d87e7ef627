// Who is signed in to a class's server. A cookie holds that, since all tabs share one and it goes when
// the browser closes. The server pays it no attention.
import { parseObject } from "./json.js";

/** @typedef {{name: string, key: string, tag: string, room: string, active?: number}} Seat */

const LONGEST_IDLE = 15 * 60_000;
const YEAR = 365 * 24 * 3600;
// Unlike storage, a host's cookies are shared by its ports.
const START = `janken-seat-${location.port}=`;

/** @type {(text: string, age: string) => string} */
const write = (text, age) => (document.cookie = `${START}${text}; path=/; samesite=strict${age}`);

/** Signs a pupil in, or notes that they are still there. @param {Seat} seat */
export function sit(seat) {
  const text = new URLSearchParams({ seat: JSON.stringify({ ...seat, active: Date.now() }) });
  write(String(text), window.jankenServer?.remembers ? `; max-age=${YEAR}` : "");
}

export const leave = () => void write("", "; max-age=0");

/** @returns {Seat | undefined} */
export function seated() {
  const cookie = document.cookie.split("; ").find((one) => one.startsWith(START));
  const seat = /** @type {Seat} */ (parseObject(new URLSearchParams(cookie?.slice(START.length)).get("seat")));
  const server = window.jankenServer;
  if (!seat.key || seat.room !== server?.room) return;
  return server.remembers || Math.abs(Date.now() - Number(seat.active)) < LONGEST_IDLE ? seat : leave();
}
