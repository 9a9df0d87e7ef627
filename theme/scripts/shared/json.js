// Text on its way to Rust, and JSON from anywhere.

/** Half a surrogate pair is no text to Rust. @param {string} text */
export const wellFormed = (text) => text.replace(/\p{Surrogate}/gu, "\ufffd");

/** @type {(value: unknown, indent?: number) => string} */
export const toJson = (value, indent) =>
  JSON.stringify(value, (_, part) => (typeof part === "string" ? wellFormed(part) : part), indent);

/** @type {(value: any) => boolean} */
export const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** The object that `text` holds, or an empty one. @type {(text: string | null) => Record<string, any>} */
export function parseObject(text) {
  try {
    const value = JSON.parse(text ?? "");
    return isObject(value) ? value : {};
  } catch {
    return {};
  }
}

/**
 * Posts JSON, and gives the reply whatever its status. After `seconds` it throws an `AbortError`.
 * @type {(url: string, json: string | Blob, options: {seconds: number, token?: string, keepalive?: boolean, signal?: AbortSignal}) => Promise<{status: number, body: string}>}
 */
export async function post(url, json, { seconds, token, keepalive, signal }) {
  /** @type {Record<string, string>} */
  const headers = { "Content-Type": "application/json", ...(token !== undefined && { "X-Janken-Token": token }) };
  // A server elsewhere would have to allow each header.
  if (url.startsWith("/")) headers["X-Janken-Language"] = document.documentElement.lang;
  const stop = new AbortController();
  signal?.addEventListener("abort", () => stop.abort());
  const timer = setTimeout(() => stop.abort(), 1000 * seconds);
  try {
    const response = await fetch(url, { method: "POST", headers, body: json, keepalive, signal: stop.signal });
    return { status: response.status, body: await response.text() };
  } finally {
    clearTimeout(timer);
  }
}
