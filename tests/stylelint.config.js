// Holds the styles to the oldest browsers. Anything newer goes in @supports,
// after a plain rule that will do, or in the list of what may be missed.
import { OLDEST } from "./oldest.js";

/** A browser that lacks one of these skips it, and the page is only less polished. */
const MAY_BE_MISSED = [
  "at-rules.page",
  "at-rules.page.size",
  "properties.accent-color",
  "properties.forced-color-adjust",
  "properties.orphans",
  "properties.resize",
  "properties.scrollbar-width",
  "properties.text-autospace",
  "properties.text-wrap",
  "properties.widows",
  "selectors.selection",
];

export default {
  ignoreFiles: ["../theme/vendor/**"],
  plugins: ["stylelint-browser-compat", "stylelint-no-unsupported-browser-features"],
  reportNeedlessDisables: true,
  rules: {
    // MDN's tables.
    "plugin/browser-compat": [true, { browserslist: OLDEST, allow: { features: MAY_BE_MISSED } }],
    // Can I use's, which know nesting, subgrid and style queries. The rule above decides those that are ignored.
    "plugin/no-unsupported-browser-features": [
      true,
      {
        browsers: OLDEST,
        ignorePartialSupport: true,
        ignore: [
          "css-has",
          "css-paged-media",
          "css-resize",
          "css-scrollbar",
          "css-selection",
          "css-touch-action",
          "css-widows-orphans",
        ],
      },
    ],
    // Neither knows these.
    "function-disallowed-list": [
      "light-dark",
      "contrast-color",
      "if",
      "round",
      "mod",
      "rem",
      "abs",
      "sign",
      "pow",
      "sqrt",
      "sin",
      "cos",
      "tan",
    ],
  },
};
