// ESLint runs from the top of the repository, so that it reaches every script.
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
// @ts-expect-error: It comes without types.
import esx from "eslint-plugin-es-x";
import globals from "globals";
import { OLDEST } from "./oldest.js";

const IN_NODE = ["tests/**", "crates/xtask/pdf/**"];

const tooNew = Object.keys({
  ...esx.configs["flat/restrict-to-es2022"].rules,
  ...esx.configs["flat/restrict-to-es2021-intl-api"].rules,
  ...esx.configs["flat/no-new-in-esnext"].rules,
})
  // The browsers have findLast. Without types an iterator's map looks like an array's, so tsc refuses that.
  .filter((rule) => !/findlast|iterator-prototype/.test(rule));

const UNREADABLE_MESSAGE = {
  selector: String.raw`CallExpression[callee.name="t"]:not([arguments.0.raw=/^"[^"\\]*"$/])`,
  message: "The build finds a message only as one string in double quotes, with no escapes.",
};

/** Holds the scripts that a reader's browser runs to the oldest browsers. */
export const forReaders = {
  ignores: IN_NODE,
  plugins: { compat, "es-x": esx },
  settings: { browsers: OLDEST, "es-x": { aggressive: true } },
  rules: { "compat/compat": "error", ...Object.fromEntries(tooNew.map((rule) => [rule, "error"])) },
};

export default [
  {
    ignores: [
      "book",
      "dist",
      "target",
      "theme/bundles",
      "theme/engine.js",
      "theme/steps",
      "theme/highlight.js",
      "tests/test-results",
    ],
  },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, hljs: "readonly" } },
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-sequences": ["error", { allowInParentheses: false }],
      "no-restricted-syntax": ["error", UNREADABLE_MESSAGE],
    },
  },
  forReaders,
  { files: IN_NODE, languageOptions: { globals: globals.node } },
];
