// Starts the WebAssembly in theme/engine.js, which draws the figures and reads the compiler's replies.
import { janken } from "./janken.js";
import { toJson } from "./json.js";

/** @typedef {(request: object) => any} Engine */
/** @typedef {{memory: WebAssembly.Memory, buffer(length: number): number, answer(): number}} Exports */

/** An engine of the caller's own, in the page's language. @returns {Promise<Engine>} */
export async function startEngine() {
  // Its script is long, so it comes after ours.
  if (document.readyState === "loading") await new Promise((go) => addEventListener("DOMContentLoaded", go));
  const packed = Uint8Array.from(atob(janken.engine), (c) => c.charCodeAt(0));
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  const { instance } = await WebAssembly.instantiate(await new Response(stream).arrayBuffer());
  const wasm = /** @type {Exports} */ (instance.exports);

  /** @param {number} length */
  const buffer = (length) => {
    // This call may grow the memory, so it comes before the view is made.
    const start = wasm.buffer(length);
    return new Uint8Array(wasm.memory.buffer, start, length);
  };
  /** @type {Engine} */
  const engine = (request) => {
    const bytes = new TextEncoder().encode(toJson(request));
    buffer(bytes.length).set(bytes);
    return JSON.parse(new TextDecoder().decode(buffer(wasm.answer())));
  };
  engine({ catalog: janken.catalog ?? {} });
  return engine;
}
