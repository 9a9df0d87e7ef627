// Finds and ranks the book's sections, in any language. `cargo xtask` puts this
// script after their text, in the file that box.js loads when it is needed.
import { janken } from "../shared/janken.js";
import { escape } from "./escape.js";

/**
 * @typedef {Record<"url" | "page" | "title" | "text", string> & Record<"bold" | "code" | "defines", string[]>} Section
 * @typedef {{section: Section, teaser: string[], spelt: string[]}} Result
 * Every second piece of `teaser` is a match, and `spelt` has the matches as the page has them.
 */

const BEFORE = 40;
const AFTER = 120;
const SIGN = "[!%&*+/<=>^|-]";
const SIGNS = new RegExp(`^${SIGN}+$`);

/**
 * Evens out width and the two kana, and moves no character.
 * @type {(text: string) => string}
 */
const fold = (text) =>
  text.replace(/[ァ-ヶ！-～’]/g, (c) => {
    if (c === "’") return "'";
    return c < "！" ? String.fromCharCode(c.charCodeAt(0) - 0x60) : c.normalize("NFKC");
  });

const { sections, synonyms } = janken.index;
const groups = synonyms.map((group) => group.map(fold));
const folded = sections.map((section) => ({
  section,
  title: fold(section.title),
  text: fold(section.text),
  defines: section.defines.map(fold),
  bold: section.bold.map(fold),
}));

/**
 * What matches one term. Japanese has no spaces, so it matches anywhere. A
 * Latin word matches from its start, and a short one or a sign only whole.
 * @type {(term: string, isPrefix: boolean) => string}
 */
function source(term, isPrefix) {
  if (SIGNS.test(term)) return `(?<!${SIGN})${escape(term)}(?!${SIGN})`;
  // Capitals tell the operator OR from the word.
  if (/^[A-Z]{2,3}$/.test(term) && !isPrefix) return `(?<![A-Za-z])${term}(?![A-Za-z])`;
  const stem = term.toLowerCase().replace(/(?<=[a-z]{4})(ing|ed|es)$|(?<=[a-z]{2}[^su])s$/, "");
  const anyCase = escape(stem).replace(/\p{Ll}/gu, (c) => `(?:${c}|${c.toUpperCase()})`);
  const start = /^[a-z]/.test(stem) ? "(?<![A-Za-z])" : "";
  if (!/[a-z]$/.test(stem)) return start + anyCase;
  return start + anyCase + (stem.length > 3 || isPrefix ? "[a-z]*" : "s?(?![A-Za-z])");
}

/** @type {(term: string) => string[]} */
const meanings = (term) => [
  term,
  ...(groups.find((group) => group.includes(term) || group.includes(term.toLowerCase())) ?? []),
];

/** @type {(query: string, isPrefix: boolean) => Result[]} */
function find(query, isPrefix) {
  const terms = query.split(" ").map((term) => Array.from(meanings(term), (one) => source(one, isPrefix)).join("|"));
  const patterns = terms.map((term) => new RegExp(term, "g"));
  const names = meanings(query).map((name) => name.toLowerCase());
  const isName = (/** @type {string} */ text) => names.includes(text.toLowerCase());
  const phrase = new RegExp(`^(?:${terms.map((term) => `(?:${term})`).join(" ")})$`);
  // The book explains a piece of Rust where a sentence first quotes it, alone or in use.
  const quotes = (/** @type {Section} */ { code }) => code.some((quoted) => quoted.match(patterns[0]));
  const alone = sections.find(({ code }) => code.includes(query));
  const firsts = alone || SIGNS.test(query) ? [alone, sections.find(quotes)] : [];

  const scored = folded.map((one) => {
    const { section, title, text, defines, bold } = one;
    const counts = patterns.map((term) => (title.match(term) ? 20 : 0) + (text.match(term)?.length ?? 0));
    let score = counts.includes(0) ? 0 : counts.reduce((sum, count) => sum + Math.log1p(count), 0) / counts.length;
    if (defines.some(isName)) score += 20;
    else if (score && defines.some((term) => phrase.test(term))) score += 4;
    if (score && bold.some((term) => phrase.test(term))) score += 4;
    if (score && section.code.includes(query)) score += 3;
    if (score && firsts.includes(section)) score += 8;
    return { one, score };
  });
  const any = new RegExp(terms.join("|"), "g");
  const found = scored.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
  return found.map(({ one }) => describe(one, any));
}

/** @type {(one: (typeof folded)[number], pattern: RegExp) => Result} */
function describe({ section, title, text }, pattern) {
  const first = Math.max(0, text.search(pattern));
  const from = Math.max(0, first - BEFORE);
  const lead = text.slice(from, first);
  // It starts with a sentence if one is near, or else with a word.
  const skip = (lead.match(/^.*(?:[.?!] |。)/) ?? (from > 0 ? lead.match(/^\S* /) : null))?.[0].length ?? 0;
  const start = from + skip;
  const end = first + AFTER + (text.slice(first + AFTER).match(/^[A-Za-z]*/)?.[0].length ?? 0);

  const teaser = [];
  const spelt = new Set();
  let done = start;
  for (const { 0: match, index } of text.matchAll(pattern)) {
    const written = section.text.slice(index, index + match.length);
    spelt.add(written);
    if (index >= end) continue;
    teaser.push(section.text.slice(done, index), written);
    done = index + match.length;
  }
  teaser.push(section.text.slice(done, end) + (end < text.length ? "…" : ""));
  if (start > 0 && !/([.?!] |。)$/.test(text.slice(0, start))) teaser[0] = `…${teaser[0]}`;
  for (const { 0: match, index } of title.matchAll(pattern))
    spelt.add(section.title.slice(index, index + match.length));
  return { section, teaser, spelt: [...spelt] };
}

janken.find = (typed) => {
  const wide = typed.replace(/[ｦ-ﾟ]+/g, (kana) => kana.normalize("NFKC"));
  const query = fold(wide).replace(/`/g, "").trim().replace(/\s+/g, " ").slice(0, 200);
  if (!query) return [];
  const whole = find(query, false);
  // Perhaps the word is only half typed.
  return whole.length > 0 ? whole : find(query, true);
};
