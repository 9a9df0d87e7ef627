// Nothing typed is ever lost, and "My work" shows it and carries it.
import { EDITIONS } from "../book.js";
import { CHAPTER, COUSIN, Desk, download, KEY, upload } from "./desk.js";
import { expect, test } from "./fixture.js";

const stored = (page, key) => page.evaluate((key) => localStorage.getItem(key), key);

/** Opens `url` with these entries in storage. */
async function openWith(page, url, entries) {
  await page.goto("sources.html");
  await page.evaluate((all) => {
    for (const [key, value] of all)
      localStorage.setItem(key, typeof value === "string" ? value : JSON.stringify(value));
  }, Object.entries(entries));
  return Desk.open(page, url);
}

test("code outlasts a reload, Back and the language switch", async ({ page }) => {
  const desk = await Desk.open(page);
  const code = '// <b>勝ち</b> "x" & ✊\n';
  await desk.box.fill(code);
  await page.reload();
  await desk.holds(code);
  await page.goto("sources.html");
  await page.goBack();
  await desk.holds(code);
  for (const edition of Object.values(EDITIONS)) {
    await page.goto(edition + CHAPTER);
    await desk.holds(code);
    await page.waitForFunction("window.janken.tools");
    await expect(desk.note("starter")).toHaveCount(0);
  }
});

test("a second tab follows the first, and what it types over is kept", async ({ page, context, host }) => {
  const first = await Desk.open(page, host + CHAPTER);
  const second = await Desk.open(await context.newPage(), host + CHAPTER);
  await first.write("// first");
  await second.holds("// first");
  await second.write("// second");
  await first.holds("// second");
  expect(await first.earlier()).toEqual(["// first"]);
  await first.press("restore");
  await second.holds("// first");
  expect(await second.earlier()).toEqual(["// second"]);
  await second.page.close();
});

test("from a file, pages that each have a storage of their own share their work", async ({ page }) => {
  // As Firefox has it.
  await page.addInitScript(() => {
    const [real, own] = [localStorage, `${location.pathname} `];
    const storage = {
      getItem: (key) => real.getItem(own + key),
      setItem: (key, text) => real.setItem(own + key, text),
    };
    const keys = () => Object.keys(real).flatMap((key) => (key.startsWith(own) ? key.slice(own.length) : []));
    const value = new Proxy(
      {},
      {
        get: (_, key) => (key === "clear" ? () => real.clear() : (storage[key] ?? storage.getItem(key))),
        ownKeys: keys,
        getOwnPropertyDescriptor: () => ({ enumerable: true, configurable: true }),
      },
    );
    Object.defineProperty(window, "localStorage", { value });
    Object.defineProperty(navigator, "userAgent", { value: "Firefox" });
  });
  const isShared = (code) => expect.poll(() => stored(page, "janken-shelf-v1")).toContain(code);
  const desk = await Desk.open(page);
  await desk.write("// one page");
  await page.locator("[data-quiz] .quiz-question button").first().click();
  await isShared('"janken-quiz-v1":"{');
  await page.goto("my-work.html");
  await expect(page.locator('[data-of="1.1"]')).toHaveAttribute("data-state", "begun");
  await expect(page.locator(".work-quiz i:not(.open)")).toHaveCount(1);
  await upload(page, { exercises: { [COUSIN]: { code: "// another page", edited: Date.now() + 1000 } } });
  await isShared("// another page");

  // The chapter's own storage has meanwhile changed too, by a clock that is far ahead.
  await page.addInitScript(
    (key) =>
      location.href.includes("if-else") &&
      localStorage.setItem(key, '{"code": "// unshelved", "edited": 7e15, "earlier": []}'),
    KEY,
  );
  await page.goto(CHAPTER);
  await desk.holds("// another page");
  await expect(desk.note("other-copy")).toBeVisible();
  expect(await desk.earlier()).toEqual(["// unshelved", "// one page"]);
});

test("starting again can be undone, at once or after a reload", async ({ page }) => {
  const desk = await Desk.open(page);
  const starter = await desk.code();
  await desk.write("// mine");
  await desk.press("restart");
  await desk.holds(starter);
  await expect(desk.button("undo")).toBeFocused();
  await desk.press("undo");
  await desk.holds("// mine");
  await desk.press("restart");
  await desk.holds(starter);
  await page.reload();
  expect(await desk.earlier()).toEqual(["// mine"]);
});

test("a changed starter replaces only the old starter", async ({ page }) => {
  const desk = await openWith(page, CHAPTER, {
    [KEY]: { code: "fn mine() {}", starter: "fn old() {}", earlier: [], unknown: 1 },
    "janken-work-v1:01-2-missing-draw": { code: "fn old() {}", starter: "fn old() {}", earlier: [] },
  });
  await desk.holds("fn mine() {}");
  expect(await Desk.exercise(page, "1.2").code()).toContain("use janken");
  await expect(desk.note("starter")).toContainText("let_them_win");
  await desk.press("seen");
  await expect(desk.note("starter")).toHaveCount(0);
  expect(JSON.parse(await stored(page, KEY))).toMatchObject({ code: "fn mine() {}", unknown: 1 });
});

for (const damaged of ['{"code": "fn mine(', '{"version": 2, "text": "fn mine"}', "null"]) {
  test(`storage that cannot be read is kept: ${damaged}`, async ({ page }) => {
    const later = `janken-work-v2:${COUSIN}`;
    const desk = await openWith(page, CHAPTER, { [KEY]: damaged, [later]: "a later format" });
    expect(await desk.code()).toContain("todo!()");
    await desk.write("// new");
    await page.reload();
    expect(await desk.earlier()).toEqual([damaged]);
    expect(await stored(page, later)).toBe("a later format");
  });
}

for (const [fault, script] of Object.entries({
  blocked: 'Object.defineProperty(window, "localStorage", { get() { throw new Error("blocked") } })',
  full: 'Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError") }',
})) {
  test(`${fault} storage is said at the first key, and the code can still be saved`, async ({ page }) => {
    await page.addInitScript(script);
    const desk = await Desk.open(page);
    await desk.write("x");
    await expect(desk.note("unsaved")).toBeVisible();
    page.once("dialog", (question) => question.accept("Ann"));
    const { name, work } = await download(desk.button("save"));
    expect([name, work.name, work.exercises[COUSIN].code]).toEqual(["Ann.janken.json", "Ann", "x"]);
    const asked = page.waitForEvent("dialog").then((dialog) => dialog.accept().then(() => dialog.type()));
    await page.goto("my-work.html");
    expect(await asked).toBe("beforeunload");
    await expect(page.getByRole("alert")).toContainText("it cannot keep new work");
  });
}

test("a snippet's edit is kept, with its hidden lines, until the reader starts again", async ({ page }) => {
  await page.goto(CHAPTER);
  const desk = new Desk(page.locator("[data-run]:has(.boring)").first());
  const hidden = await desk.root.locator(".boring").first().textContent();
  await desk.press("edit");
  await expect(desk.box).toBeFocused();
  expect(await desk.code()).toContain(hidden);
  await desk.write("// mine");
  await page.reload();
  await expect(desk.box).toHaveValue("// mine");
  await desk.press("restart");
  await expect(desk.box).toHaveCount(0);
  await desk.press("undo");
  await desk.holds("// mine");
});

test("My work shows progress, and carries everything to another machine", async ({ page }) => {
  const earlier = [{ code: "// first try", at: 1, why: "restart" }];
  await page.goto("my-work.html");
  const question = await (await page.waitForFunction("window.janken.outline?.[0].quiz[0].name")).jsonValue();
  await openWith(page, "my-work.html", {
    [KEY]: { code: "// right", status: "passed", checked: "// right", edited: 5, earlier },
    "janken-work-v1:01-2-missing-draw": {
      code: "// changed since",
      status: "passed",
      checked: "// right",
      earlier: [],
    },
    "janken-work-v1:judge:formula-judge": { code: "// <img src=x>", earlier: [] },
    "janken-quiz-v1": { [question]: 2 },
  });
  const expectProgress = async () => {
    for (const [id, state] of Object.entries({ 1.1: "passed", 1.2: "begun", 1.3: "fresh" })) {
      await expect(page.locator(`[data-of="${id}"]`)).toHaveAttribute("data-state", state);
    }
    await expect(page.locator('[data-total="exercises-passed"] b')).toHaveText("1");
    await expect(page.locator(".work-quiz i:not(.open)")).toHaveCount(1);
    await expect(page.locator(".work-other pre")).toHaveText("// <img src=x>");
    await expect(page.locator(".sidebar a:has(.done)")).toHaveAttribute("href", /01-if-else/);
  };
  await expectProgress();
  await page.locator("[data-my-work]").getByRole("textbox").fill("../山田 s/花子");
  const { name, work } = await download(page.locator('[data-action="save"]'));
  expect(name).toBe("山田 s-花子.janken.json");
  expect(work).toMatchObject({ format: "janken-work", version: 1, name: "../山田 s/花子", quiz: { [question]: 2 } });
  expect(work.exercises).toEqual({
    [COUSIN]: { code: "// right", status: "passed", edited: 5, earlier },
    "01-2-missing-draw": { code: "// changed since", earlier: [] },
  });

  await page.evaluate("localStorage.clear()");
  await page.reload();
  await upload(page, work);
  await expectProgress();
  const desk = await Desk.open(page);
  await desk.holds("// right");
  await desk.has("passed");
  expect(await desk.earlier()).toEqual(["// first try"]);
});

test("loading a file keeps both versions, whichever is newer", async ({ page }) => {
  const here = { code: "// here", edited: 200, earlier: [] };
  await openWith(page, "my-work.html", {
    [KEY]: here,
    "janken-work-v1:01-2-missing-draw": here,
    "janken-quiz-v1": { "1/a": 0 },
  });
  await upload(page, {
    exercises: {
      [COUSIN]: { code: "// older", edited: 100 },
      "01-2-missing-draw": { code: "// newer\r\n", edited: 300 },
    },
    quiz: { "1/a": 1, "1/b": 1 },
  });
  await expect(page.locator('[data-action="use-older"]')).toBeVisible();
  const versions = async (key) => {
    const { code, earlier } = JSON.parse(await stored(page, key));
    return [code, ...earlier.map(({ code }) => code)];
  };
  expect(await versions(KEY)).toEqual(["// here", "// older"]);
  expect(await versions("janken-work-v1:01-2-missing-draw")).toEqual(["// newer\n", "// here"]);
  expect(JSON.parse(await stored(page, "janken-quiz-v1"))).toEqual({ "1/a": 0, "1/b": 1 });
  await page.locator('[data-action="use-older"]').click();
  expect(await versions(KEY)).toEqual(["// older", "// here"]);
});

test("two people share a browser, and neither gets or erases the other's work", async ({ page, context, host }) => {
  const hanakos = { name: "Hanako", exercises: { [COUSIN]: { code: "// Hanako's" } }, quiz: { "1/a": 0 } };
  const bens = { name: "Ben", exercises: { "01-2-missing-draw": { code: "// Ben's" } }, quiz: { "1/a": 1 } };
  const press = (name) => page.getByRole("button", { name }).click();
  const expectToSave = async ({ name, exercises, quiz }) => {
    const { work } = await download(page.locator('[data-action="save"]'));
    expect([work.name, Object.keys(work.exercises), work.quiz]).toEqual([name, Object.keys(exercises), quiz]);
  };
  await page.goto(`${host}my-work.html`);
  await upload(page, hanakos);
  const other = await Desk.open(await context.newPage(), host + CHAPTER);
  await other.holds("// Hanako's");

  await upload(page, bens);
  await expect(page.getByRole("status")).toContainText("Nothing is loaded yet");
  await press("Open it as Ben");
  await expectToSave(bens);
  await expect(other.page.locator(".class-name")).toHaveText("Ben");
  expect(await other.code()).toContain("todo!()");

  await press("Start clean as somebody else");
  await page.getByLabel("Your name").fill("Cat");
  await expectToSave({ name: "Cat", exercises: {}, quiz: {} });
  await press("I am Hanako");
  await expectToSave(hanakos);
  await press("I am Ben");
  await expectToSave(bens);
  await other.page.close();
});

test("a bad file is refused whole, with the reason", async ({ page }) => {
  await page.goto("my-work.html");
  const good = { [COUSIN]: { code: "// good" } };
  for (const [content, reason] of [
    ["", "Choose a file"],
    ['{"format": "janken-work", "exerc', "It is damaged"],
    [{ version: 2, exercises: good }, "a newer version"],
    ["null", "Choose a file"],
    [{ exercises: { ...good, other: { code: 5 } } }, "It is damaged"],
    [{ format: "other", exercises: good }, "Choose a file"],
  ]) {
    await upload(page, content);
    await expect(page.locator("[data-my-work]").getByRole("status")).toContainText(reason);
    expect(await stored(page, KEY)).toBeNull();
  }
});

test("typing over the name asks whether it is the same person", async ({ page }) => {
  await (await Desk.open(page)).write("// Kim's");
  await page.goto("my-work.html");
  const press = (action) => page.locator(`[data-action="${action}"]`);
  const field = page.locator(".work-file input[type=text]");
  await field.fill("Kmi");
  await field.blur();
  for (const [name, answer, code] of [
    ["Kim", "same", "// Kim's"],
    ["Lou", "not-same", undefined],
  ]) {
    await field.fill(name);
    await press("save").click();
    await press(answer).click();
    const { work } = await download(press("save"));
    expect([work.name, work.exercises[COUSIN]?.code]).toEqual([name, code]);
  }
  await expect(press("reader")).toHaveText("I am Kim");
});
