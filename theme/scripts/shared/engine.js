// Starts the WebAssembly in theme/engine.js, which draws the figures and reads the compiler's replies.
import { janken } from "./janken.js";
import { toJson } from "./json.js";

/** @typedef {(request: object) => any} Engine */
/** @typedef {{memory: WebAssembly.Memory, buffer(length: number): number, answer(): number}} Exports */

/** A build of the `engine` crate, gzipped, in base64. @type {(base64: string) => Promise<(request: string) => string>} */
export async function startWasm(base64) {
  const packed = Uint8Array.from(atob(base64), (c) => c.charCodeAt(0));
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  const { instance } = await WebAssembly.instantiate(await new Response(stream).arrayBuffer());
  const wasm = /** @type {Exports} */ (instance.exports);

  /** @param {number} length */
  const buffer = (length) => {
    // This call may grow the memory, so it comes before the view is made.
    const start = wasm.buffer(length);
    return new Uint8Array(wasm.memory.buffer, start, length);
  };
  return (request) => {
    const bytes = new TextEncoder().encode(request);
    buffer(bytes.length).set(bytes);
    return new TextDecoder().decode(buffer(wasm.answer()));
  };
}

/** An engine of the caller's own, in the page's language. @returns {Promise<Engine>} */
export async function startEngine() {
  // Its script is long, so it comes after ours.
  if (document.readyState === "loading") await new Promise((go) => addEventListener("DOMContentLoaded", go));
  const ask = await startWasm(janken.engine);
  /** @type {Engine} */
  const engine = (request) => JSON.parse(ask(toJson(request)));
  engine({ catalog: janken.catalog ?? {} });
  return engine;
}
