// A kit as a reader and a teacher use it, from a read-only folder with Japanese and a space in its name.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { get } from "node:http";
import { createServer } from "node:net";
import { join } from "node:path";
import { Classroom, ROOT } from "../class.js";
import { HERE, Kit } from "../kit.js";
import { authored } from "../served.js";
import { COUSIN, Desk } from "../web/desk.js";
import { expect, expectAccessible, Figure, test } from "../web/fixture.js";
import { expectState } from "../web/pupil.js";

const SOLUTION = authored(COUSIN, "solution.rs");
const TEXT = 'Is <img src=x> "$5" \\ {{#x}} 何？';
const BOTS = join(ROOT, "course", "sample-bots");

let kit, unpacked;
const listing = () =>
  fs
    .readdirSync(kit.folder, { recursive: true })
    .map((name) => `${name} ${fs.statSync(join(kit.folder, name)).mtimeMs}`);

// eslint-disable-next-line no-empty-pattern -- Playwright reads the fixtures' names from it.
test.beforeAll(({}, { project }) => {
  kit = new Kit(project.name);
  kit.unpack();
});
test.beforeEach(({ allowed }) => {
  allowed.push("http://127.0.0.1:");
  unpacked = listing();
});
test.afterEach(async ({ context }) => {
  await Promise.all(context.pages().map((page) => page.goto("about:blank")));
  await kit.reset();
  if (unpacked) expect(listing(), "the kit's own folder").toEqual(unpacked);
});
test.afterAll(() => kit.remove());

const inHome = (name) => (fs.existsSync(join(kit.home, name)) ? fs.readFileSync(join(kit.home, name), "utf8") : "");
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** Starts the kit, and shows what it opened. On Windows itself nothing stands in for the browser. */
async function start(page) {
  const run = kit.start();
  const url = await run.url();
  if (HERE !== "windows") expect(await kit.opened()).toBe(url);
  await page.goto(url);
  return { run, url };
}

async function quit(page, run) {
  await page.getByRole("link", { name: "Quit…" }).click();
  await press(page, "Quit");
  await expect(page.locator("#told")).toContainText("has stopped");
  expect(await run.ended).toBe(0);
}

async function occupy(url) {
  const squatter = createServer((socket) => socket.destroy()).unref();
  await once(squatter.listen(Number(new URL(url).port), "127.0.0.1"), "listening");
  return squatter;
}

async function teach(page) {
  await press(page, "Teach a class");
  await page.waitForURL(/teacher/);
  const [grid, url] = [page.url(), new URL(page.url()).origin];
  return { grid, url };
}

test("a reader's work is in their folder, and outlasts a busy port", async ({ page }) => {
  const { run, url } = await start(page);
  await expect(page.locator("#home")).toHaveText(kit.spell(kit.home));
  await expectAccessible(page, "main");
  await page.getByRole("link", { name: "Read on my own" }).click();
  await page.waitForURL(/index/);
  let desk = await Desk.open(page, new URL("01-if-else.html", url).href);
  await expect(desk.root).not.toContainText("cargo");
  await desk.write("pub fn nonsense(");
  await desk.press("check");
  await desk.has("compile_error");
  await desk.write(SOLUTION);
  await desk.press("check");
  await desk.has("passed");
  await desk.press("step");
  await expect(desk.root.locator(".steps mark")).toContainText("let_them_win", { timeout: 60_000 });
  await new Figure(page.locator("[data-quiz]")).press("pick", 0);
  await expect.poll(() => inHome(`exercises/${COUSIN}/exercise.rs`)).toBe(SOLUTION);
  await expect.poll(() => Object.keys(JSON.parse(inHome("my-work.janken.json")).quiz)).toHaveLength(1);

  const second = kit.start();
  expect(await second.ended).toBe(0);
  expect(second.said()).toContain(url);
  if (HERE !== "windows") expect(await kit.opened()).toContain(url);
  await quit(page, run);

  const squatter = await occupy(url);
  const moved = (await start(page)).url;
  squatter.close();
  expect(new URL(moved).port).not.toBe(new URL(url).port);
  await page.goto(new URL("my-work.html", moved).href);
  await expect(page.locator('[data-of="1.1"]')).toHaveAttribute("data-state", "passed");
  await expect(page.locator(".work-quiz i:not(.open)")).toHaveCount(1);
  await expect(page.locator(".work-folder")).toContainText(kit.spell(kit.home));
  desk = await Desk.open(page, new URL("ja/01-if-else.html", moved).href);
  await desk.holds(SOLUTION);
});

test("the reader's code is in the sandbox, and only the kit's own page gives orders", async ({ page, request }) => {
  const { url } = await start(page);
  const { origin, searchParams } = new URL(url);
  const token = await page.locator("main").getAttribute("data-token");
  const send = (call, headers, data = {}) =>
    request.post(`${origin}/.janken/${call}`, { headers: { origin, ...headers }, data });
  const code = 'println!("{:?}", std::fs::read_dir(".").is_ok());';
  const ran = await send("run", { "x-janken-token": token }, { task: "snippet", code });
  expect((await ran.json()).output).toContain("false");
  for (const order of ["teach", "quit", "folder"]) {
    expect((await send(order, { "x-janken-token": token })).status()).toBe(403);
    const elsewhere = { "x-janken-token": searchParams.get("key"), origin: "http://janken.test" };
    expect((await send(order, elsewhere)).status()).toBe(403);
  }
  expect((await send("work", { "x-janken-token": "" })).status()).toBe(403);
});

test("a class joins, checks, is marked and holds a cup", async ({ page, context }) => {
  await start(page);
  const { grid, url } = await teach(page);
  expect((await page.locator("header.top").boundingBox()).height, "one line, on a projector").toBeLessThan(50);
  await page.getByRole("link", { name: "When pupils cannot connect" }).first().click();
  await expect(page.locator("#request")).toContainText(kit.spell(join(kit.folder, kit.program)));
  await expect(page.locator("[data-devices]")).toHaveAttribute("data-devices", "0");
  await expectAccessible(page, "main");
  // macOS has only one loopback address.
  if (HERE !== "macos") {
    (await once(get(url, { localAddress: "127.0.0.2", agent: false }), "response"))[0].resume();
    await expect(page.locator("[data-devices]")).toHaveAttribute("data-devices", "1");
  }

  const pupil = await context.newPage();
  const [key] = await enrol(url, grid, ["山田 花子"]);
  await pupil.goto(`${url}/#join=${key}`);
  await expectState(pupil, "saved");
  const desk = await Desk.open(pupil, `${url}/01-if-else.html`);
  await expect(pupil.locator("details.solution")).toHaveCount(0);
  await desk.write(SOLUTION);
  await desk.press("check");
  await desk.has("passed");

  await page.goto(`${grid}?marks`);
  await press(page, "Mark now");
  const [sheet] = await Promise.all([page.waitForEvent("download"), page.getByText("Download the marks").click()]);
  expect(fs.readFileSync(await sheet.path(), "utf8")).toMatch(/山田 花子,.*passed/);
  await page.goto(`${grid}?report`);
  await page.locator('[data-pupil="山田 花子"] [data-exercise="1.1"]').click();
  await expect(page.locator(".answer:visible")).toContainText("pub fn");

  await page.goto(`${grid}?cups`);
  await page.locator("[name=samples]").check();
  await press(page, "Hold a cup");
  const link = await page.locator('a[href^="?cup="]').first().getAttribute("href", { timeout: 200_000 });
  await page.goto(grid + link);
  await expect(page.getByRole("button", { name: "Play" }).first()).toBeVisible();
  await page.goto(`${grid}/book/teachers.html`);
  await expect(page.locator("#notes-5")).toBeAttached();
});

async function enrol(url, grid, names) {
  const room = Object.assign(new Classroom(), { url, grid });
  return room.enrol(names).finally(() => room.remove());
}

test("a teacher's course and classes outlast an upgrade and a busy port", async ({ page, request, faults }) => {
  page.on("dialog", (dialog) => dialog.accept());
  const { run } = await start(page);
  const first = await teach(page);
  await enrol(first.url, first.grid, ["Ann Lee"]);
  await page.getByRole("link", { name: "Course", exact: true }).click();
  await page.getByLabel("7. Can the Palm be beaten?").first().uncheck();
  const question = page.locator("form", { hasText: "The right answer" });
  await question.locator("[name=chapter]").selectOption("5");
  await question.locator("[name=ask]").fill(TEXT);
  for (const [place, text] of ["Yes", "No"].entries()) {
    await question.locator('[name="texts[]"]').nth(place).fill(text);
    await question.locator('[name="whys[]"]').nth(place).fill(`${text}, because.`);
  }
  await press(page, "Save the chapters");
  await expect(question.locator("option[value='7']")).toHaveCount(0);
  await press(page, "Add it to the quiz");
  await expect(page.locator("#told")).toContainText("05.toml");
  await expect(question.locator("[name=ask]")).toHaveValue("");
  await press(page, "Start an exercise");
  await expect(page.locator(".result")).toContainText("1.4", { timeout: 200_000 });
  await expect(page.locator(".result")).toContainText(TEXT);
  await expect(page.locator(".working")).toHaveCount(0, { timeout: 200_000 });
  await expectAccessible(page, "main");

  const old = kit.folder;
  kit.setWritable(true);
  kit.unpack("new");
  if (HERE !== "windows") {
    expect(await kit.start().ended).toBe(0);
    await page.goto(await kit.opened());
    await expect(page.locator("#running > .note.warn")).toContainText("Another kit is still running");
    await teach(page);
  }
  await quit(page, run);
  // The teacher's page asked once more, and nobody answered.
  faults.splice(0);
  fs.rmSync(old, { recursive: true, maxRetries: 20 });
  kit.setWritable(true);
  const contents = join(kit.folder, "parts/contents.txt");
  fs.writeFileSync(contents, fs.readFileSync(contents, "utf8").replace(/^\w+/, "2"));
  kit.setWritable(false);
  unpacked = listing();

  const squatter = await occupy(first.url);
  await start(page);
  const { grid, url } = await teach(page);
  squatter.close();
  await expect(page.locator("main > .note.warn")).toContainText(new URL(first.url).port);
  await expect(page.locator('[data-pupil="Ann Lee"]')).toBeVisible();
  expect((await request.get(`${url}/07-palm.html`)).status()).toBe(404);
  await page.goto(`${grid}/book/ja/05-bitmask.html`);
  const { quiz } = JSON.parse(await page.locator("[data-quiz]").getAttribute("data-given"));
  expect(quiz.question.at(-1).ask).toBe(TEXT);
  await page.goto(`${grid}/book/01-if-else.html`);
  const desk = Desk.exercise(page, "1.4");
  await desk.write(inHome("my-course/exercises/01-4-own/solution.rs"));
  await desk.press("check");
  await desk.has("passed");
  await page.goto(`${grid}?course`);
  await press(page, "Delete");
  await expect(page.locator(".result")).not.toContainText(TEXT);
  await expect(page.locator(".working")).toHaveCount(0, { timeout: 200_000 });
});

test("after a mistake in the teacher's course, the class opens as it was, and says so", async ({ page }) => {
  kit.makeFolder(kit.home);
  kit.makeFolder(join(kit.home, "my-course"));
  const plan = join(kit.home, "my-course/course.toml");
  fs.writeFileSync(`${plan}.txt`, "chapters = [1]");
  const { run, url } = await start(page);
  const [mistake, chapters] = [".around [role=alert]", "[data-chapters]"].map((it) => page.locator(it));
  async function openWith(words) {
    await teach(page);
    await page.getByRole("link", { name: "Your own course has a mistake" }).click();
    await expect(mistake).toContainText(words);
    await expect(page.locator(".where")).toHaveText(kit.spell(join(kit.home, "my-course")));
  }
  await openWith("my-course/course.toml.txt would not be read");
  fs.renameSync(`${plan}.txt`, plan);
  await press(page, "Read the folder again");
  await expect(chapters).toHaveAttribute("data-chapters", "1", { timeout: 200_000 });
  await expect(mistake).toHaveCount(0);

  fs.writeFileSync(plan, "chapters = [1, 2");
  await page.goto(url);
  page.on("dialog", (dialog) => dialog.accept());
  await press(page, "Quit");
  expect(await run.ended).toBe(0);
  const again = await start(page);
  await openWith("my-course/course.toml");
  await expect(chapters).toHaveAttribute("data-chapters", "1");
  expect((await page.goto(new URL("07-palm.html", again.url).href)).status()).toBe(200);
});

test("it marks every solution, and its cup is `cargo class`'s for the same seed", async () => {
  const [work, names] = [kit.at("temporary/提出 1"), fs.readdirSync(join(ROOT, "course", "exercises"))];
  for (const name of names)
    fs.cpSync(join(ROOT, "course/exercises", name, "solution.rs"), join(work, "Ann", name, "exercise.rs"));
  const marks = kit.at("temporary/点 1");
  const marking = kit.start(["mark", kit.spell(work), "--out", kit.spell(marks)]);
  expect(await marking.ended, marking.errors()).toBe(0);
  expect(fs.readFileSync(join(marks, "marks.csv"), "utf8")).toContain(`Ann${",passed".repeat(names.length)},`);

  fs.cpSync(BOTS, kit.at("temporary/bots"), { recursive: true });
  const flags = ["--seed", "7", "--matches", "2", "--json"];
  const cup = kit.start(["cup", kit.spell(kit.at("temporary/bots")), ...flags]);
  expect(await cup.ended, cup.errors()).toBe(0);
  const room = new Classroom();
  const wanted = JSON.parse(room.run("cup", kit.at("temporary/bots"), ...flags));
  await room.remove();
  expect(wanted.standings.length).toBeGreaterThan(8);
  expect(JSON.parse(cup.said())).toEqual(wanted);
});

test("from inside the zip, or half unpacked, it says so", async ({ page, allowed }) => {
  const alone = kit.at(`temporary/${kit.program}`);
  fs.copyFileSync(join(kit.folder, kit.program), alone);
  const run = kit.start([], alone);
  expect(await run.ended).toBe(2);
  expect(run.errors()).toMatch(/inside its zip[^]*すべて展開/);
  if (HERE === kit.system && HERE !== "windows") {
    const file = `file://${await kit.opened()}`;
    allowed.push(file);
    await page.goto(file);
    await expect(page.locator("main")).toContainText("Extract All");
  }

  const [file, away] = [join(kit.folder, "parts/pupils-book/index.html"), kit.at("away")];
  kit.setWritable(true);
  fs.renameSync(file, away);
  const half = kit.start(["mark", ".", "--out", "marks"]);
  expect(await half.ended).toBe(2);
  expect(half.errors()).toContain(kit.spell(file));
  fs.renameSync(away, file);
  kit.setWritable(false);
  unpacked = undefined;
});

test("on a memory stick the work travels too, and a compiler that may not run is reported", async ({ page }) => {
  test.skip(kit.system === "windows", "Wine is given its folder, and Windows has no such permission");
  const beside = join(kit.folder, "..", "janken-work");
  kit.makeFolder(beside);
  execFileSync("chmod", ["a-x", join(kit.folder, "parts/rust/bin/rustc")]);
  await start(page);
  await expect(page.locator("#home")).toHaveText(beside);
  await expect(page.locator("#trouble")).toContainText("parts/rust/bin/rustc");
  execFileSync("chmod", ["a+x", join(kit.folder, "parts/rust/bin/rustc")]);
});
