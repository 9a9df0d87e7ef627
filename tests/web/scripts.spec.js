// What holds for the scripts as a whole.
import { BOOK } from "../book.js";
import { CHAPTER, Desk, word } from "./desk.js";
import { expect, ONCE, open, test } from "./fixture.js";

const globals = (page) => page.evaluate("Object.getOwnPropertyNames(window)");

test("with every script loaded, three globals are ours, beside the highlighter", ONCE, async ({ page, host }) => {
  // mdBook has globals of its own, which a page without our scripts shows.
  const ours = /\/(theme\/|editor\/|highlight|search)[^?]*\.js/;
  await page.route(ours, (route) => route.fulfill({ body: "" }));
  await page.route(/highlight.*\.js/, (route) =>
    route.fulfill({ body: "const hljs = { configure() {}, highlightBlock() {} }" }),
  );
  await page.goto(host + CHAPTER);
  await page.evaluate("delete window.janken");
  const theirs = await globals(page);

  await page.unrouteAll();
  await page.addInitScript('window.jankenServer = { kind: "class", room: "r", url: "/.janken/" }');
  await open(page, host + CHAPTER);
  await page.locator('.class-dialog [data-action="guest"]').click();
  await Desk.exercise(page).enter();
  for (const file of ["editor/firefox.js", "editor/programs.js", "searchindex.js"]) {
    await page.addScriptTag({ url: host + file });
  }
  await expect(page.locator(".class-corner")).toBeVisible();
  const added = (await globals(page)).filter((name) => !theirs.includes(name) && !/^(\d|__playwright)/.test(name));
  expect(added.sort()).toEqual(["hljs", "janken", "jankenServer", "jankenWork"]);
});

test("the first script, the lazy ones and the search all speak the edition's language", async ({ page, baseURL }) => {
  const speaks = async (part, english) => {
    const translated = await word(page, english);
    expect(translated === english, `“${english}” is left in English`).toBe(baseURL === BOOK.href);
    await expect(part).toContainText(translated);
  };
  const desk = await Desk.open(page);
  await speaks(desk.button("check"), "Check");
  await desk.write("// mine");
  await desk.press("restart");
  await speaks(desk.button("undo"), "Undo");
  await page.goto("my-work.html?search=zzzz");
  await speaks(page.locator('[data-action="load"]'), "Load a file");
  const nothing = await word(page, "Nothing was found for “{query}”.");
  await expect(page.locator("#mdbook-searchresults-header")).toHaveText(nothing.replace("{query}", "zzzz"));
});

test("a class's join code, after the # of the address, is filled in", ONCE, async ({ page }) => {
  await page.addInitScript('window.jankenServer = { kind: "class", room: "r", url: "/.janken/" }');
  await page.addInitScript("window.fetch = () => new Promise(() => {})");
  await page.goto("index.html#join=K7M-QX4");
  await expect(page.locator('.class-dialog [name="code"]')).toHaveValue("K7M-QX4");
  expect(new URL(page.url()).hash).toBe("");
});

test("a server's own script can gather the reader's work", ONCE, async ({ page }) => {
  await (await Desk.open(page)).write("// mine");
  await page.goto("glossary.html");
  const file = await page.evaluate("jankenWork.gather()");
  expect([file.format, ...Object.values(file.exercises).map(({ code }) => code)]).toEqual(["janken-work", "// mine"]);
});
