// A request to a class's server.
import { post, toJson } from "../shared/json.js";

/** Throws a refusal's status, or 0 if no reply came. @type {(call: string, token: string, body?: object, signal?: AbortSignal) => Promise<any>} */
export async function ask(call, token, body = {}, signal) {
  const json = toJson(body);
  // So that the last words typed arrive though the page is closed. A browser allows 64 KB of those.
  const keepalive = document.hidden && new Blob([json]).size < 60_000;
  const url = window.jankenServer?.url + call;
  const reply = await post(url, json, { seconds: 15, token, keepalive, signal }).catch(() => ({ status: 0, body: "" }));
  if (reply.status !== 200) throw reply.status;
  return JSON.parse(reply.body);
}
