// The one object that the build and the bundles share. globals.d.ts says what it holds.
export const janken = (window.janken ??= /** @type {Janken} */ ({}));
