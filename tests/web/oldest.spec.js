// What the oldest browsers are sent that `npm run lint` does not see, and that it can fail.
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { BOOK } from "../book.js";

const read = (file) => readFileSync(new URL(file, BOOK), "utf8");

/** The linters are slow to load, so only the tests that use them do. */
async function faultsOfStyles(code) {
  const [{ default: stylelint }, { default: config }] = await Promise.all([
    import("stylelint"),
    import("../stylelint.config.js"),
  ]);
  const { results } = await stylelint.lint({
    code,
    config,
    configBasedir: fileURLToPath(new URL("..", import.meta.url)),
  });
  return results[0].warnings.map(({ text }) =>
    text.match(/featureId: ([^)]+)|"([^"]+)"/)[0].replace(/featureId: |"/g, ""),
  );
}

async function faultsOfScript(code) {
  const [{ Linter }, { forReaders }] = await Promise.all([import("eslint"), import("../eslint.config.js")]);
  return new Linter().verify(code, forReaders, { allowInlineConfig: false }).map(({ message }) => message);
}

test("the linters refuse what is too new", async () => {
  for (const code of [
    "a { --ink: light-dark(black, white); }",
    "a { b { color: red; } }",
    "a { color: color-mix(in srgb, red, blue); }",
    "a:has(b) { color: red; }",
    "a { grid-template-columns: subgrid; }",
    "@container style(--wide: 1) { a { color: red; } }",
  ]) {
    expect(await faultsOfStyles(code), code).not.toEqual([]);
  }
  expect(await faultsOfStyles("@supports selector(:has(*)) { a:has(b) { color: red; } }")).toEqual([]);
  for (const code of [
    "a.toWellFormed()",
    "a.toSorted()",
    "Promise.withResolvers()",
    "requestIdleCallback(a)",
    "/a/v",
  ]) {
    expect(await faultsOfScript(code), code).not.toEqual([]);
  }
  expect(await faultsOfScript("a.at(-1)")).toEqual([]);
});

test("mdBook's own styles and scripts need nothing newer", async () => {
  const theirs = readdirSync(BOOK, { recursive: true }).filter((file) =>
    /^(css.)?[^/\\]+$|^theme.vendor.katex|^theme.bundles.page/.test(file),
  );
  const all = async (ending, faults) => {
    const files = theirs.filter((file) => ending.test(file) && !file.startsWith("searchindex"));
    expect(files.length).toBeGreaterThan(3);
    return [...new Set((await Promise.all(files.map((file) => faults(read(file))))).flat())].sort();
  };
  expect(await all(/\.js$/, faultsOfScript)).toEqual([]);
  // mdBook's :has() spaces a linked image, and a term with several definitions. The book has neither.
  const harmless = /scrollbar|cursors|text-size-adjust|^:has$/;
  expect((await all(/\.css$/, faultsOfStyles)).filter((name) => !harmless.test(name))).toEqual([]);
});

test("the engine uses only the WebAssembly that they all run", async () => {
  const wabt = await (await import("wabt")).default();
  const engine = readdirSync(new URL("theme", BOOK)).find((file) => file.startsWith("engine"));
  const bytes = new Uint8Array(gunzipSync(Buffer.from(read(`theme/${engine}`).split('"')[1], "base64")));
  const validate = (features) => wabt.readWasm(bytes, { check: true, ...features }).validate(features);
  // WebAssembly 2.0. What is not named is off.
  const theirs = {
    mutable_globals: true,
    sat_float_to_int: true,
    sign_extension: true,
    multi_value: true,
    bulk_memory: true,
    reference_types: true,
    simd: true,
  };
  validate(theirs);
  expect(() => validate({ ...theirs, sign_extension: false })).toThrow();
});
