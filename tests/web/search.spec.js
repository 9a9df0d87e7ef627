import { expect, open, test } from "./fixture.js";

/** Words to search for, each with a page that has it, or a word for it, in the middle of a sentence. */
const WORDS = {
  en: { bit: "05-bitmask.html", Arrays: "02-table.html", modulo: "03-formula.html" },
  ja: {
    びっと: "05-bitmask.html",
    引き分け: "09-draws.html",
    剰余: "03-formula.html",
    論理和: "05-bitmask.html",
    インデックス: "02-table.html",
  },
};

/** Each operator and keyword that the book teaches, and where. */
const OPERATORS = {
  "01-if-else.html": ["if", "else", "let", "fn", "for", "match", "enum", "return", "==", "=>", "::", "_"],
  "02-table.html#hands-are-numbers": ["as"],
  "03-formula.html#subtract": ["%", "％"],
  "04-wall.html": ["mut", "..", "..="],
  "05-bitmask.html": ["break", "+="],
  "05-bitmask.html#shift-finds-the-switch": ["<<"],
  "05-bitmask.html#or-turns-it-on": ["OR", "or", "|", "|="],
  "05-bitmask.html#and-asks-about-it": ["AND", "&", "!="],
  "06-personality.html": ["while", "loop", "struct", "impl", "trait", "&mut"],
  "10-more-hands.html#turn-the-mask": [">>"],
};

/** Opens the search box, and gives a function from a query to its results' addresses. */
async function openSearch(page) {
  await page.keyboard.press("/");
  await page.waitForFunction("window.janken.find");
  return (query) =>
    page.evaluate((query) => {
      const bar = Object.assign(document.getElementById("mdbook-searchbar"), { value: query });
      bar.dispatchEvent(new Event("input"));
      const links = [...document.querySelectorAll("#mdbook-searchresults a")];
      return links.map((link) => link.pathname.split("/").pop() + link.hash);
    }, query);
}

/** Whether one of the first three results is `place`, or is in it if that is a whole page. */
const leads = (results, place) => results.slice(0, 3).some((url) => url === place || url.startsWith(`${place}#`));

test("every glossary term has the place that explains it in the top three", async ({ page }) => {
  await open(page, "glossary.html");
  const terms = await page
    .locator("main dt")
    .evaluateAll((all) =>
      all.map((term) => [
        term.textContent,
        [...term.nextElementSibling.querySelectorAll("a")].pop().getAttribute("href"),
      ]),
    );
  expect(terms.length).toBeGreaterThan(50);
  const search = await openSearch(page);
  for (const [term, place] of terms) {
    // An entry may have two terms, and a translated one has its English in brackets.
    for (const query of term.split(/[（）、]|, /).filter(Boolean)) {
      const results = await search(query);
      expect.soft(leads(results, place), `${query} leads to ${place}, not ${results.slice(0, 3)}`).toBe(true);
    }
  }
});

test("so has every operator and keyword", async ({ page }) => {
  await open(page, "index.html");
  const search = await openSearch(page);
  for (const [place, queries] of Object.entries(OPERATORS)) {
    for (const query of queries) {
      const results = await search(query);
      expect.soft(leads(results, place), `${query} leads to ${place}, not ${results.slice(0, 3)}`).toBe(true);
    }
  }
});

test("every result is listed, a short word matches only whole, and any text is safe", async ({ page }) => {
  await open(page, "index.html");
  const search = await openSearch(page);
  const { length } = await search("hand");
  expect(length).toBeGreaterThan(30);
  await expect(page.locator("#mdbook-searchresults-header")).toContainText(String(length));
  await search("AND");
  const matches = await page.locator("#mdbook-searchresults em").allTextContents();
  expect(new Set(matches.filter((match) => match !== "論理積"))).toEqual(new Set(["AND"]));
  for (const query of ["<img src=x onerror=alert(1)>", "(((a[\\", "$& {count}", "\ud800"]) {
    expect(await search(query)).toEqual([]);
    if (query !== "\ud800") await expect(page.locator("#mdbook-searchresults-header")).toContainText(query);
  }
});

test("the keys lead to a result, which is highlighted, and Back returns to the list", async ({ page }, { project }) => {
  for (const [word, file] of Object.entries(WORDS[project.name])) {
    await open(page, "index.html");
    await page.locator("#mdbook-search-toggle").click();
    await page.keyboard.type(word);
    await expect(page.locator("#mdbook-searchresults-header")).toContainText(word);
    await page.keyboard.press("ArrowDown");
    await expect(page.locator("#mdbook-searchresults a").first()).toBeFocused();
    await page.locator(`#mdbook-searchresults li:has(em) a[href*="${file}"]`).first().press("Enter");
    await expect(page.locator("main mark").first()).toBeAttached();
    await page.keyboard.press("Escape");
    await expect(page.locator("main mark")).toHaveCount(0);
    await page.goBack();
    await expect(page.locator("#mdbook-searchresults-header")).toContainText(word);
  }
});
