// A class's server and a cup's page. The class crate's own tests hold their refusals.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Classroom } from "../class.js";
import { authored } from "../served.js";
import { CHAPTER, COUSIN, Desk, word } from "./desk.js";
import { expect, expectAccessible, expectNoSidewaysScroll, ONCE, PHONE, test } from "./fixture.js";
import { corner, dialog, expectState, give, press, signIn, signOut } from "./pupil.js";

const NAME = "<img src=x> 生徒";
test.use({ offline: false });

let room;
test.beforeEach(() => (room = new Classroom()));
test.afterEach(async ({ page }) => {
  // The grid would go on asking a server that is gone.
  await page.goto("about:blank");
  await room.remove();
});

test("a pupil joins by the code, checks 1.1, presses nothing more, and is on the grid", async ({
  page,
  allowed,
  faults,
}, { project }) => {
  await room.serve();
  allowed.push(room.url);
  const solution = authored(COUSIN, "solution.rs");
  const desk = await Desk.open(page, `${room.url}/${project.name === "en" ? "" : `${project.name}/`}${CHAPTER}`);
  await expect(dialog(page).getByRole("heading")).toHaveText(await word(page, "Who are you?"));
  await give(page, "code", "wrong");
  await expect(dialog(page).getByRole("alert")).toBeVisible();
  await expectAccessible(page, ".class-dialog");
  await give(page, "code", room.code.toLowerCase());
  await give(page, "name", NAME);
  const key = await dialog(page).locator("code").textContent();
  await press(page, "noted");
  await expect(corner(page).locator(".class-name")).toHaveText(NAME);
  await desk.write(solution);
  await desk.press("check");
  await desk.has("passed");
  await expectState(page, "saved");
  await expectAccessible(page, ".class-corner");

  // Typing the name again makes no second pupil.
  await signOut(page);
  await give(page, "code", room.code);
  await give(page, "name", NAME.toUpperCase());
  await expect(dialog(page).getByRole("heading")).toHaveText(await word(page, "Have you joined before?"));
  await signIn(page, key);
  await desk.holds(solution);
  expect(faults.splice(0).map((fault) => fault.match(/\d{3}/)?.[0])).toEqual(["401", "422", "422"]);

  await page.goto(room.grid);
  await expect(page.locator("tbody th")).toHaveText([NAME]);
  await expect(page.locator('[data-exercise="1.1"]')).toHaveAttribute("data-status", "passed");
  await expectAccessible(page, "main");
  await room.post("join", room.code, { name: NAME });
  await expect(page.locator("tbody th")).toHaveText([NAME, `${NAME} (2)`]);
});

test("a teacher gives a list, renames, merges, removes and prints cards", ONCE, async ({ page, allowed, faults }) => {
  await room.serve();
  allowed.push(room.url);
  const expectNames = (...names) =>
    expect
      .poll(() => page.locator("[data-pupil]").evaluateAll((all) => all.map((row) => row.dataset.pupil)))
      .toEqual(names);
  const choose = (text) =>
    page.locator("#file").setInputFiles({ name: "list.csv", mimeType: "text/csv", buffer: Buffer.from(text) });

  await page.goto(`${room.grid}?pupils`);
  await page.locator("textarea").fill(`Zoe\n${NAME}\n`);
  await page.getByRole("button", { name: "Add these" }).click();
  await expectNames("Zoe", NAME);
  await choose("Ann\nAnn\n");
  await expect(page.locator("#told.lose")).toContainText("Ann");
  expect(faults.splice(0).join()).toContain("422");
  await choose("Name,ID\nAnn,3\nBo,4\n");
  await expectNames("Zoe", NAME, "Ann", "Bo");

  await page.locator('[data-pupil="Zoe"]').getByRole("textbox").fill("Zoë");
  await page.keyboard.press("Enter");
  await expectNames("Zoë", NAME, "Ann", "Bo");
  await page.locator('[data-pupil="Bo"]').getByRole("button", { name: "Remove" }).click();
  await expectNames("Zoë", NAME, "Ann");
  await page.getByLabel("The name to drop").selectOption({ index: 1 });
  await page.getByLabel("The name to keep").selectOption({ index: 3 });
  page.once("dialog", (question) => question.accept());
  await page.getByRole("button", { name: "Merge" }).click();
  await expectNames(NAME, "Ann");
  await page.getByRole("button", { name: "Bring back" }).click();
  await expectNames(NAME, "Ann", "Bo");
  await expectAccessible(page, "main");
  await page.setViewportSize(PHONE);
  await expectNoSidewaysScroll(page);

  await page.getByRole("link", { name: "Print their cards" }).click();
  await expect(page.locator(".key-card bdi")).toHaveText([NAME, "Ann", "Bo"]);
  await expect(page.locator(".key-card img")).toHaveCount(3);
  expect((await room.post("me", await page.locator(".key").last().textContent())).name).toBe("Bo");
  await expectAccessible(page, "main");
});

test("a clicker takes a cup from the line-up to a replay", async ({ page, allowed }, { project }) => {
  const code = authored("08-2-league", "starter.rs").replace("Hand::random(dice)", "Hand::Rock");
  const work = { format: "janken-work", version: 1, name: NAME, exercises: { "08-2-league": { code } } };
  writeFileSync(join(room.folder, "work.json"), JSON.stringify(work));
  const { standings } = JSON.parse(
    room.run("cup", "work.json", "--out", "cup", "--json", "--matches", "2", "--seed", "1", "--lang", project.name),
  );
  const url = pathToFileURL(join(room.folder, "cup", "index.html")).href;
  allowed.push(url);
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto(url);
  const click = async (times = 1) => {
    for (let press = 0; press < times; press++) await page.keyboard.press("PageDown");
    expect(await page.evaluate("document.documentElement.scrollHeight")).toBe(720);
    await expectAccessible(page, "main");
  };

  const next = page.locator('[data-action="next"]:visible');
  await expect(next).toHaveText(await word(page, "Next"));
  expect((await next.textContent()) === "Next", "is in English").toBe(project.name === "en");

  // Six players take five days, and the last is kept for the podium.
  await click(4);
  await expect(page.locator("h2:visible")).toHaveText(/4.+5|5.+4/);
  await click();
  await expect(page.locator(".podium")).not.toContainText(NAME);
  await click();
  await expect(page.locator(".podium .name")).toHaveText(NAME);
  await click();
  await expect(page.locator(".table .name")).toHaveText(standings.map(({ name }) => name));

  await click();
  const number = (wanted) => standings.findIndex(({ name }) => name === wanted);
  const cell = page.locator(".grid tbody tr").nth(number(NAME)).locator("td").nth(number("frequency"));
  await expect(cell).toHaveClass(/lose/);
  await cell.click();
  await page.locator('[href^="#replay/"]:visible').click();
  await page.locator("input:visible").fill("600");
  // `frequency` has the winner's side, and can miss only in the first round.
  await expect(page.locator(".side-0 .tally b")).toHaveText(/^(599|600)$/);
  await expect(page.locator(".thrown use").first()).toHaveAttribute("href", "#hand-paper");
  await expectAccessible(page, "main");

  await page.setViewportSize(PHONE);
  for (const tab of await page.locator("nav a").all()) {
    await tab.click();
    await expect(tab).toHaveAttribute("aria-current", "true");
    await expectNoSidewaysScroll(page);
  }
});

test(
  "a browser that blocks cookies and storage is told so, and can still read",
  ONCE,
  async ({ page, allowed, faults }) => {
    await room.serve();
    allowed.push(room.url);
    const [key] = await room.enrol(["Ann"]);
    await page.addInitScript(() => {
      const get = () => {
        throw new DOMException("Access is denied.", "SecurityError");
      };
      for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
      Object.defineProperty(document, "cookie", { get: () => "", set() {} });
    });
    await page.goto(`${room.url}/${CHAPTER}`);
    await give(page, "code", key);
    await expect(dialog(page).getByRole("alert")).toContainText("blocks cookies");
    await press(page, "guest");
    await expect(dialog(page)).toBeHidden();
    await expectState(page, "guest");
    // mdBook's own sidebar complains.
    expect(faults.splice(0)).toEqual(["Access is denied."]);
  },
);
