// A Chromium profile, worked through the book's pages.
import { expect } from "@playwright/test";
import { CHAPTER, Desk } from "../web/desk.js";
import { open } from "../web/fixture.js";
import { signIn } from "../web/pupil.js";
import { TASKS } from "./history.js";

class Tab {
  constructor(page, url) {
    Object.assign(this, { page, url, corner: page.locator(".class-corner") });
  }

  #desk = (piece) => Desk.exercise(this.page, TASKS[piece]);

  /** A page that is loading again, or could not, has no owner. */
  async owner() {
    const look = () => {
      dispatchEvent(new Event("focus"));
      const isShown = document.querySelector(".class-corner") && !document.querySelector(".class-covered");
      return isShown && !document.querySelector(".class-dialog[open]") ? window.janken.owner : undefined;
    };
    return this.page.evaluate(look).catch(() => undefined);
  }

  async load() {
    await expect(() => open(this.page, this.url)).toPass();
    await expect(this.corner).toHaveAttribute("data-state");
  }

  async signIn(key) {
    await this.load();
    if (await this.owner()) await this.signOut();
    await signIn(this.page, key);
    await expect(this.page.locator(".fig:not([data-ready])")).toHaveCount(0);
  }

  async signOut() {
    await this.corner.locator('[data-action="not-you"]').dispatchEvent("click");
    await expect(this.page.locator(".content")).toBeHidden();
  }

  code = (piece) => this.#desk(piece).code();

  /** Gives the code that was replaced, or nothing if the page had just signed its pupil out. */
  async type(piece, code) {
    const focus = (root) => {
      const desk = window.janken.desks.find((desk) => desk.host === root);
      window.replaced = undefined;
      // News may come at any moment, so the page says what the new text replaced.
      root.addEventListener("beforeinput", () => (window.replaced = desk.code()), { capture: true, once: true });
      root.querySelector("textarea, .cm-content").focus();
    };
    await this.#desk(piece).root.evaluate(focus);
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(code);
    return this.page.evaluate("window.replaced");
  }

  async check(piece) {
    const desk = this.#desk(piece);
    let code;
    const note = (request) => request.url().endsWith("/run") && (code = request.postDataJSON().code);
    this.page.on("request", note);
    await desk.root.evaluate((root) => delete root.dataset.status);
    await desk.button("check").dispatchEvent("click");
    const isOver = (root) => Boolean(root.dataset.status || document.querySelector(".class-covered"));
    await expect.poll(() => desk.root.evaluate(isOver), { timeout: 60_000 }).toBe(true);
    this.page.off("request", note);
    const status = await desk.root.getAttribute("data-status");
    return { code, status: status === "unreachable" ? undefined : status };
  }

  /** Gives whether it answered. The page may sign its pupil out at any moment, so this is one act. */
  answer(option) {
    return this.page.locator("[data-quiz]").evaluate((quiz, option) => {
      if (document.querySelector(".class-covered")) return false;
      quiz.querySelector('[data-action="question"][value="0"]').click();
      quiz.querySelector(`[data-action="pick"][value="${option}"]`).click();
      return true;
    }, option);
  }

  /** Gives the code that the page then calls saved. */
  async save() {
    await this.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await expect(this.corner).not.toHaveAttribute("data-state", "saving");
    return this.corner.evaluate((corner) =>
      corner.dataset.state === "saved" ? window.janken.desks.map((desk) => desk.code()) : [],
    );
  }

  close = () => this.page.close();
}

export async function makeBrowser(chromium, { door, skew }) {
  const context = await chromium.newContext({ offline: false });
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error().message));
  await context.addInitScript((skew) => {
    const now = Date.now;
    if (location.protocol === "http:") Date.now = () => now() + skew + Number(localStorage.idled ?? 0);
  }, skew);
  return {
    async open() {
      const tab = new Tab(await context.newPage(), `${door.url}/${CHAPTER}`);
      await tab.load();
      return tab;
    },
    async idle() {
      const pass = () => void (localStorage.idled = Number(localStorage.idled ?? 0) + 20 * 60_000);
      for (const page of context.pages()) await page.evaluate(pass).catch(() => {});
    },
    endSession: () => context.clearCookies(),
    setOnline: (isOnline) => context.setOffline(!isOnline),
    calmDown() {},
    stored: () => context.pages()[0].evaluate(() => JSON.stringify(localStorage)),
    async close() {
      await context.close();
      expect.soft(errors).toEqual([]);
    },
  };
}
