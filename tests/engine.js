// Runs a built engine outside a browser, for `cargo xtask engine --compare`:
// one request a line comes in, and one reply a line goes out.
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

const packed = readFileSync(process.argv[2], "utf8").split('"')[1];
const { instance } = await WebAssembly.instantiate(gunzipSync(Buffer.from(packed, "base64")));
const wasm = /** @type {import("../theme/scripts/shared/engine.js").Exports} */ (instance.exports);

/** @type {(length: number) => Buffer} */
const buffer = (length) => {
  const start = wasm.buffer(length);
  return Buffer.from(wasm.memory.buffer, start, length);
};

for (const request of readFileSync(0, "utf8").trimEnd().split("\n")) {
  buffer(Buffer.byteLength(request)).write(request);
  console.log(buffer(wasm.answer()).toString());
}
