// The teacher's page in a lesson, and the pupil's side of it. The class crate's own tests hold the rules.
import { Classroom } from "../class.js";
import { authored } from "../served.js";
import { Desk, word } from "./desk.js";
import { expect, expectAccessible, expectNoSidewaysScroll, ONCE, PHONE, test } from "./fixture.js";
import { corner, dialog, expectState } from "./pupil.js";

const PROJECTOR = { width: 1280, height: 720 };
const NAMES = Array.from({ length: 35 }, (_, at) => `Maria Fernanda Costa ${at + 10}`);
const SCHOOL = "05-2-whole-school";
const TEXT = "<img src=x> 見て";
test.use({ offline: false });

let room, pupil;
test.beforeEach(async ({ page, context, allowed }, { project }) => {
  room = new Classroom();
  await room.serve(undefined, "--lang", project.name);
  allowed.push(room.url);
  await page.setViewportSize(PROJECTOR);
  pupil = await context.newPage();
});
test.afterEach(async ({ page }) => {
  await pupil.close();
  await page.goto("about:blank");
  await room.remove();
});

/** By the address on a card, which leads to the book in the teacher's language. */
async function arrive(key, file) {
  await pupil.goto(`${room.url}/#join=${key}`);
  await expectState(pupil, "saved");
  await pupil.goto(new URL(file, pupil.url()).href);
}

/** Whatever sticks out of the window, or of a box that scrolls or clips. */
const overflowing = (page, boxes) =>
  page
    .locator(`html, ${boxes}`)
    .evaluateAll((all) =>
      all
        .filter((box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
        .map((box) => box.outerHTML.slice(0, 200)),
    );

test("a class fits the screen, and a stuck pupil is found, read and answered", async ({ page }, { project }) => {
  const keys = await room.enrol(NAMES);
  await page.goto(room.grid);
  await page.locator('.tasks [href="#set-homework"]').click();
  await page.locator('#set-homework [value="5.3"]').check();
  await page.locator("#set-homework [name=due]").fill("2027-01-08");
  await page.locator("#set-homework [name=note]").fill(TEXT);
  await expectAccessible(page, "#set-homework");
  await page.keyboard.press("Enter");
  await expect(page.locator("#set-homework")).toBeHidden();
  await room.teach({ action: "now", items: ["5", "5.2"] });

  await arrive(keys[34], "my-work.html");
  await expect(pupil.locator("html")).toHaveAttribute("lang", project.name);
  await expect(pupil.locator('[data-set="homework"]')).toContainText(new RegExp(`8.*5\\.3.*${TEXT}`));
  await expect(pupil.locator(".not-in-class")).toBeHidden();
  await expectAccessible(pupil, ".class-board");
  await pupil.locator('[data-set="now"] a').last().click();
  const desk = Desk.exercise(pupil, "5.2");
  await desk.write(authored(SCHOOL, "solution.rs").replace("    k\n}", "    k;\n}"));
  await desk.press("check");
  await desk.has("compile_error");
  const advice = await desk.result.locator(".advice").textContent();
  await page.locator(".needs").focus();
  await corner(pupil).locator('[data-action="help"]').click();

  await expect(page.locator("[data-asks]")).toContainText(`${NAMES[34]} 5.2`);
  await expect(page.locator(".stuck > p")).toHaveText(advice);
  for (const view of ["?all", "?"]) {
    await page.goto(room.grid + view);
    await expect(page.locator("[data-pupil] th")).toHaveText(NAMES);
    expect(await overflowing(page, ".grid, .grid th")).toEqual([]);
  }
  await expectAccessible(page, "main");

  await page.locator(`[data-pupil="${NAMES[34]}"] [data-exercise="5.2"]`).click();
  await expect(page.locator("#panel .advice")).toHaveText(advice);
  await expect(page.locator("#panel .code").first()).toContainText("k;");
  await expectAccessible(page, "#panel");
  // The panel follows the pupil's typing, and keeps the teacher's.
  await page.locator("#panel textarea").fill(TEXT);
  await desk.write("// thinking");
  await expect(page.locator("#panel .versions")).toContainText("// thinking", { timeout: 15_000 });
  await page.locator("#panel .comment button").click();
  await expect(desk.note("comment")).toContainText(TEXT);
  await expect(corner(pupil).locator('[data-action="help"]')).toHaveText(await word(pupil, "Ask for help"));
  await page.keyboard.press("Escape");
  await expect(page.locator("#panel section")).toHaveCount(0);
  await page.setViewportSize(PHONE);
  await expectNoSidewaysScroll(page);
});

test("a room throws and votes, through a reload, and every view fits the projector", async ({ page }) => {
  const keys = await room.enrol([...NAMES, "a", "b", "c", "d", TEXT]);
  const turn = async () => (await room.post("live", keys[0])).game?.turn;
  const others = async (choice) => {
    const now = await turn();
    await Promise.all(keys.slice(1).map((key, at) => room.post("press", key, { turn: now, choice: choice(at) })));
  };
  // A second press within a moment is taken for a double click.
  const move = async (press) => {
    const before = await page.locator(".turn").getAttribute("data-turn");
    await expect(async () => {
      await press();
      await expect(page.locator(".turn")).not.toHaveAttribute("data-turn", before, { timeout: 2000 });
    }).toPass();
  };
  const clicker = () => page.keyboard.press("PageDown");
  const game = pupil.locator(".class-game");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(`${room.grid}?play`);
  await arrive(keys[0], "05-bitmask.html");

  await move(() => page.locator('[data-move="call"]').first().dblclick());
  await expect(game.locator("[data-action=press]")).toHaveCount(3);
  await expectAccessible(pupil, ".class-game");
  await game.locator('[value="2"]').click();
  await expect(page.locator(".down")).toHaveText([NAMES[0]]);
  await pupil.reload();
  await expect(game.locator(".back")).toBeVisible();
  await others((at) => (at % 4 ? 2 : 0));
  await expect(page.locator(".down")).toHaveCount(40);
  await move(clicker);
  await expect(page.locator(".lookup code")).toHaveText("VERDICTS[5]");
  await expect(page.locator(".won")).toHaveCount(30);
  await expect(game.locator("b")).toHaveText(/./);
  expect(await overflowing(page, ".arena, .arena > .players")).toEqual([]);
  await expectAccessible(page, "main");
  await move(() => page.locator('[data-groups="3"]').click());
  await others((at) => at % 3);
  await expect(page.locator(".down")).toHaveCount(29);
  await move(clicker);
  await expect(page.locator(".groups > .card")).toHaveCount(10);
  expect(await overflowing(page, ".arena, .groups")).toEqual([]);
  await move(() => page.locator('[data-move="end"]').click());
  await expect(game).toBeHidden();

  const questions = await page.locator("[data-question]").evaluateAll((all) => all.map((it) => it.dataset.question));
  await page.locator("#quiz-5 summary").click();
  await move(() => page.locator('[data-question="5/trace"]').click());
  await game.locator('[value="1"]').click();
  await expect(game.locator('[aria-pressed="true"]')).toContainText("9");
  await game.locator('[data-action="leave"]').click();
  await expect(pupil.locator("[data-quiz]")).toBeHidden();
  // A button that has the focus is redrawn too.
  const label = await page.locator('[data-move="next"]').textContent();
  await move(() => page.locator('[data-move="next"]').click());
  await expect(page.locator('[data-move="next"]')).not.toHaveText(label);
  await move(clicker);
  await game.locator('[value="0"]').click();
  await expect(game.locator('[aria-pressed="true"]')).toContainText("5");
  await move(clicker);
  await expect(page.locator(".tallies b")).toHaveText(["0", "1", "1", "0", "0", "0"]);
  await expect(game.locator(".right")).toContainText("5");
  await expectAccessible(page, "main");

  await pupil.goto("about:blank");
  for (const question of questions) {
    await room.teach({ action: "vote", turn: await turn(), question });
    for (let stage = 0; stage < 3; stage++) await room.teach({ action: "play", turn: await turn(), move: "next" });
    await expect(page.locator(".turn")).toHaveAttribute("data-turn", String(await turn()));
    expect.soft(await overflowing(page, ".arena, .arena pre"), question).toEqual([]);
  }
});

test("a teacher takes in files, marks, and changes and deletes a class", ONCE, async ({ page, faults }) => {
  const [key] = await room.enrol(["Ann Lee", "Bo Chen"]);
  await arrive(key, "05-bitmask.html");
  await page.goto(room.grid);
  const dataTransfer = await page.evaluateHandle(
    (code) => {
      const dropped = new DataTransfer();
      dropped.items.add(new File([code], "homework.rs"));
      return dropped;
    },
    authored(SCHOOL, "solution.rs"),
  );
  await page.locator("main").dispatchEvent("drop", { dataTransfer });
  await page.getByLabel("Whose is it?").selectOption("Bo Chen");
  await expect(page.locator("[data-file]")).toContainText("→ Bo Chen", { timeout: 30_000 });
  await page.getByRole("button", { name: "Mark now" }).click();
  const [sheet] = await Promise.all([page.waitForEvent("download"), page.getByText("Download the marks").click()]);
  expect(String(Buffer.concat(await (await sheet.createReadStream()).toArray()))).toMatch(/Bo Chen,.*passed/);
  await expectAccessible(page, "main");
  await page.goto(`${room.grid}?report`);
  await page.locator('[data-pupil="Bo Chen"] [data-exercise="5.2"]').click();
  await expect(page.locator(".answer:visible")).toContainText("k |= room");
  await page.keyboard.press("Escape");
  await expect(page.locator(".answer:visible")).toHaveCount(0);

  await page.goto(`${room.grid}?classes`);
  await page.getByLabel("The new class's name").fill(TEXT);
  // One slow request loses no other press, and a double click sends one.
  const held = [];
  await page.route("**/teach?*", (route) =>
    route.request().postDataJSON().action === "create" ? held.push(route) : route.fallback(),
  );
  await page.getByRole("button", { name: "Make it, and open it" }).dblclick();
  await page.getByRole("button", { name: "Rename" }).click();
  await expect(page.locator("#told")).toContainText("now called");
  await Desk.exercise(pupil, "5.2").write("// at the bell");
  expect(held).toHaveLength(1);
  await held[0].fallback();
  await expect(page.locator("#told")).toContainText(`${TEXT} is open`);
  await expect(dialog(pupil)).toContainText("closed your class");
  await page.getByLabel("The class that is open").selectOption("handed-in");
  await expect(page.locator("#told")).toContainText("handed-in is open");
  await expect.poll(async () => (await room.post("join", key)).work.exercises[SCHOOL]?.code).toBe("// at the bell");

  await pupil.goto("about:blank");
  const old = page.locator('[data-class="handed-in"]');
  await old.getByText("Delete", { exact: true }).click();
  await old.getByLabel("Type its name").fill("handed-in");
  await expectAccessible(page, "main");
  await old.getByRole("button", { name: "Delete for good" }).click();
  await expect(page.locator("[data-class]")).toHaveCount(1);
  await pupil.goto(room.url);
  await expect(dialog(pupil)).toBeVisible();
  await expect.poll(() => pupil.evaluate("JSON.stringify(localStorage)")).not.toContain("at the bell");
  expect(faults.splice(0).filter((fault) => !/40[19]/.test(fault))).toEqual([]);
});
