// How much a browser fetches, if its host compresses each file.
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

/** @type {(urls: (string | URL)[]) => number} */
export const gzipped = (urls) =>
  urls.map((url) => gzipSync(readFileSync(new URL(url))).length).reduce((a, b) => a + b, 0);

/**
 * Every script and style that the edition at `url` fetches only when it is wanted.
 * @param {string} url
 */
export function editorBytes(url) {
  const folder = new URL("editor/", url);
  const names = readdirSync(folder).filter((name) => !name.endsWith(".txt"));
  return gzipped(names.map((name) => new URL(name, folder)));
}
