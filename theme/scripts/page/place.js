// Keeps the reader's place across the language switch. Editions share their
// headings' ids, and have the same blocks under each.

const BLOCKS = "main :is(h1, h2, h3, h4, dt, dd, p, li, tr, pre, .fig, .generated, .desk)";
/** How far down the window the reader is taken to be, clear of the menu bar. */
const LINE = 60;

const isInner = (/** @type {Element} */ block) => block.parentElement?.closest(".fig, .generated, .desk, details");
const blocks = () => [...document.querySelectorAll(BLOCKS)].filter((block) => !isInner(block));
// A translated term has its English id inside.
const anchor = (/** @type {Element} */ block) =>
  block.matches("h1, h2, h3, h4, dt") ? (block.querySelector("span[id]") ?? block).id : "";

/** @type {(link: HTMLAnchorElement) => void} */
function aim(link) {
  const all = blocks();
  const here = all.findIndex((block) => block.getBoundingClientRect().bottom > LINE);
  const heading = all.slice(0, here + 1).findLastIndex(anchor);
  link.search = link.hash = "";
  if (scrollY === 0 || heading < 0) return;
  const { top, height } = all[here].getBoundingClientRect();
  link.search = `at=${here - heading}_${((LINE - top) / Math.max(height, 1)).toFixed(2)}`;
  link.hash = anchor(all[heading]);
}

for (const link of document.querySelectorAll("a")) {
  if (!link.matches(".language")) continue;
  for (const type of ["click", "auxclick", "contextmenu"]) link.addEventListener(type, () => aim(link));
}

const at = location.search.match(/^\?at=(\d+)_(-?[\d.]+)$/);
function arrive() {
  if (!at) return;
  const all = blocks();
  const heading = all.findIndex((block) => anchor(block) && `#${encodeURI(anchor(block))}` === location.hash);
  const box = all[heading + Number(at[1])]?.getBoundingClientRect();
  if (heading >= 0 && box) scrollBy(0, box.top + box.height * Number(at[2]) - LINE);
}
arrive();
// The browser goes to the heading by itself, and typefaces move everything.
addEventListener("load", async () => {
  await document.fonts.ready;
  arrive();
  if (at) history.replaceState(null, "", location.pathname + location.hash);
});
