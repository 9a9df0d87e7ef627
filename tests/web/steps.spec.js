// Stepping through code, wherever it runs. What the steps say is held by the checker's own tests.
import { Classroom } from "../class.js";
import { startPlayground } from "../playground.js";
import { authored, Served } from "../served.js";
import { stepperBytes } from "../sizes.js";
import { CHAPTER, COUSIN, Desk, runOn } from "./desk.js";
import { expect, expectAccessible, expectNoSidewaysScroll, ONCE, open, PHONE, test } from "./fixture.js";
import { expectState, signOut } from "./pupil.js";

const SOLUTION = authored(COUSIN, "solution.rs");
const WRONG = SOLUTION.replace("=> Hand::Paper", "=> Hand::Rock");
const withBody = (body) => `use janken::Hand;\npub fn let_them_win(theirs: Hand) -> Hand {\n${body}\n}`;

class Panel {
  constructor(within) {
    this.root = within.locator(".steps");
    this.page = this.root.page();
    this.lit = this.root.locator("mark");
    this.say = this.root.locator(".steps-say");
    this.slider = this.root.getByRole("slider");
  }

  shown = () => expect(this.root).toBeVisible({ timeout: 60_000 });
  press = (action, value) =>
    this.root.locator(`button[data-action="${action}"]${value ? `[value="${value}"]` : ""}`).click();
  variable = (name) => this.root.locator(`[data-name="${name}"] dd`);
  answers = () => this.root.locator(".steps-answer use").evaluateAll((all) => all.map((it) => it.getAttribute("href")));

  /** Goes to the end of the steps of WRONG. */
  async expectWrongCousin() {
    await this.shown();
    await expect(this.variable("theirs")).toHaveText("Scissors");
    await this.press("next");
    await expect(this.lit).toHaveText("Hand::Scissors");
    await expect(this.root.locator(".skipped")).toHaveCount(2);
    await this.press("last");
    expect(await this.answers()).toEqual(["#hand-rock", "#hand-paper"]);
  }
}

test("the stepper is under 200 KB gzipped", ({ baseURL }) => {
  expect(stepperBytes(baseURL)).toBeLessThan(200_000);
});

test("a listing steps offline by keys and slider, and nothing is fetched before the press", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => request.url().includes("/steps/") && fetched.push(request.url()));
  await open(page, "04-wall.html");
  const listing = page.locator('[data-steps="crowd_table-index"]');
  const panel = new Panel(listing);
  expect(fetched).toEqual([]);
  await listing.locator('[data-action="step"]').press("Enter");
  await expect(panel.root.locator('[data-action="next"]')).toBeFocused();
  expect(fetched).toHaveLength(3);

  for (const key of ["ArrowRight", "PageDown", "Enter", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(panel.slider).toHaveValue("2");
  await expect(panel.lit).toHaveText("for &hand in hands");
  await expect(panel.variable("hands").locator(".used small")).toHaveText("0");
  await page.keyboard.press("End");
  await expect(panel.root.locator("tbody td:last-child")).toHaveText(["0", "2", "6", "19"]);
  await expectAccessible(page, ".steps");
  await panel.root.locator("tbody button").nth(2).click();
  await expect(panel.variable("index")).toHaveText(/^6/);

  await panel.press("input-a", "1");
  await expect(panel.slider).toHaveValue("0");
  await panel.slider.fill(await panel.slider.getAttribute("max"));
  await expect(panel.variable("index")).toHaveText("10");
  await page.keyboard.press("Escape");
  await expect(listing.locator('[data-action="step"]')).toBeFocused();
  await expect(listing.locator("pre")).toBeVisible();
  expect(page.url()).toContain("04-wall");
});

test("every recorded listing steps to its end on a phone, in the edition's words", async ({ page }, { project }) => {
  await page.setViewportSize(PHONE);
  await page.emulateMedia({ colorScheme: "dark" });
  let count = 0;
  for (const file of ["01-if-else", "02-table", "03-formula", "04-wall", "05-bitmask", "06-personality"]) {
    await open(page, `${file}.html`);
    for (const listing of await page.locator("[data-steps]").all()) {
      const panel = new Panel(listing);
      await listing.locator('[data-action="step"]').tap();
      await panel.press("last");
      await expect(panel.say).toContainText(project.name === "ja" ? /[ぁ-ん]/ : "That is the end");
      await expect(panel.lit.first()).toBeInViewport();
      count++;
    }
    await expectNoSidewaysScroll(page);
  }
  await expectAccessible(page, ".steps");
  expect(count).toBeGreaterThanOrEqual(20);
});

test.describe("on the Playground's stand-in", () => {
  test.use({ offline: false });

  test("a wrong answer offers its steps, which take one more request", async ({ page, context, allowed }) => {
    const playground = await startPlayground();
    allowed.push(playground.url);
    await runOn(context, playground.url);
    let sent = 0;
    page.on("request", (request) => request.method() === "POST" && sent++);
    const desk = await Desk.open(page);
    await desk.write(WRONG);
    await desk.press("check");
    await desk.press("watch");
    await new Panel(desk.root).expectWrongCousin();
    await expectAccessible(page, ".steps");
    await desk.has("wrong");
    expect(sent).toBe(2);

    playground.close();
    await context.route(`${playground.url}/**`, (route) =>
      route.fulfill({ status: 200, headers: { "Access-Control-Allow-Origin": "*" }, body: "<h1>Sign in</h1>" }),
    );
    await new Panel(desk.root).press("close");
    await desk.press("step");
    await expect(desk.note("steps").locator(".finding")).toBeVisible();
    await desk.has("wrong");
  });
});

test.describe("under serve", ONCE, () => {
  test.use({ offline: false });
  test.describe.configure({ mode: "serial" });
  let served;
  test.beforeAll(() => (served = new Served([1])).start());
  test.afterAll(() => served.remove());
  test.beforeEach(({ allowed }) => allowed.push(served.url));

  test("a press with no Check before it gives the verdict too, and the code is as it was", async ({ page }) => {
    const desk = await Desk.open(page, served.url + CHAPTER);
    const panel = new Panel(desk.root);
    await desk.write(WRONG);
    await desk.press("step");
    await panel.expectWrongCousin();
    await desk.has("wrong");
    await panel.press("close");
    await desk.holds(WRONG);

    await desk.write(withBody("nonsense"));
    await desk.press("check");
    await desk.button("step").click({ force: true });
    await expect(desk.note("steps")).toContainText("Only code that compiles");
    await desk.write(withBody('loop { println!("<img src=x> `{theirs}`"); }'));
    await desk.press("step");
    await panel.press("last");
    await expect(desk.note("steps")).toHaveCount(0);
    await expect(panel.root.locator(".steps-printed")).toContainText("<img src=x> `rock`\n…\n");
    await expect(panel.root.locator("img")).toHaveCount(0);
    await desk.has("endless");
    await desk.press("restart");
    await expect(panel.root).toHaveCount(0);
  });

  test("a judge that has been changed is run, and not replayed", async ({ page }) => {
    await page.goto(served.url + CHAPTER);
    const desk = new Desk(page.locator('[data-steps="if_else-judge_match"]'));
    await desk.press("edit");
    await desk.write((await desk.code()).replace("(Paper, Rock) => Win", "(Paper, Rock) => Lose"));
    await desk.press("step");
    await expect(desk.root.locator(".steps-head")).toContainText("paper against rock", { timeout: 60_000 });
  });
});

test.describe("in a class", () => {
  test.use({ offline: false });

  test("a pupil steps an answer, the next pupil does not see it, and the teacher does", async ({ page, allowed }, {
    project,
  }) => {
    const room = new Classroom();
    await room.serve(undefined, "--lang", project.name);
    allowed.push(room.url);
    const [key] = await room.enrol(["Ann"]);
    const edition = project.name === "en" ? "" : `${project.name}/`;
    const desk = await Desk.open(page, `${room.url}/${edition}${CHAPTER}#join=${key}`);
    await expectState(page, "saved");
    await desk.write(WRONG);
    await desk.press("step");
    await new Panel(desk.root).expectWrongCousin();
    const heading = await desk.root.locator(".steps-head p").textContent();
    await expectState(page, "saved");
    await signOut(page);
    await expect(page.locator(".steps")).toHaveCount(0);

    await page.goto(room.grid);
    await page.locator('td[data-exercise="1.1"]').click();
    await expect(page.locator("#panel")).not.toContainText("st3p");
    await expect(page.locator("#tries"), "stepping is no try").toHaveCount(0);
    await page.locator('[data-action="step"]').click();
    await new Panel(page).expectWrongCousin();
    await expect(page.locator(".steps-head p")).toHaveText(heading);
    await expectAccessible(page, ".steps");
    await page.keyboard.press("Escape");
    await expect(page.locator(".steps")).toHaveCount(0);

    await page.goto(await page.locator('#panel a[target="projector"]').evaluate((link) => link.href));
    await page.locator('[data-action="step"]').click();
    await new Panel(page).expectWrongCousin();
    await page.goto("about:blank");
    await room.remove();
  });
});
