// A browser with no pages to draw. Its tabs run the book's own scripts for storing and saving, over a network that
// loses requests and replies, and delivers some late.
import { buildSync } from "esbuild";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { ROOT } from "../class.js";
import { authored } from "../served.js";
import { QUESTION, TASKS } from "./history.js";

const MODULES = "page/owner classroom/ask classroom/changes classroom/leftovers classroom/saving".split(" ");
MODULES.push(..."answers janken owner seat storage work".split(" ").map((name) => `shared/${name}`));
const contents = MODULES.map((name) => `export * from "./${name}.js";`).join("\n");
const stdin = { contents, resolveDir: join(ROOT, "theme", "scripts") };
const SCRIPT = buildSync({ stdin, bundle: true, write: false, globalName: "book" }).outputFiles[0].text;

const FATES = ["lose request", "lose reply", "delay request", "delay reply", ...Array(6).fill("arrive")];

class Storage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

class Tab {
  constructor(browser) {
    this.browser = browser;
  }

  async load() {
    const { browser } = this;
    const html = await (await fetch(browser.door.room.url)).text();
    const page = (this.page = {
      ...{ AbortController, Blob, Event, URLSearchParams, localStorage: browser.storage, document: browser.document },
      ...{ setTimeout() {}, clearTimeout() {}, addEventListener() {}, dispatchEvent() {} },
      Date: { now: () => browser.now },
      location: { port: "8000" },
      fetch: (url, options) => browser.fetch(url, options, () => this.page === page),
    });
    page.window = page;
    runInNewContext(html.match(/<script>(.*?)<\/script>/s)[1] + ";" + SCRIPT, page);
    this.book = page.book;
    this.seat = this.book.seated();
  }

  async owner() {
    const { presentOwner, janken, sit } = this.book;
    if (presentOwner() !== janken.owner) return undefined;
    if (this.seat) sit(this.seat);
    return janken.owner;
  }

  async signIn(key) {
    await this.load();
    await this.browser.calmly(async () => this.book.sit(await this.book.ask("me", key)));
    await this.load();
    await this.browser.calmly(() => this.#tick());
  }

  async signOut() {
    this.book.leave();
    await this.browser.run(this.book.deliverAll(this.seat.room));
  }

  async #tick() {
    const { book, seat } = this;
    await book.deliverAll(seat.room);
    await book.exchange(seat, true).catch(() => {});
  }

  code = (piece) => this.book.read(piece).code;

  type(piece, code) {
    const old = this.code(piece);
    this.book.write(piece, { code, starter: authored(piece, "starter.rs") });
    return old;
  }

  async check(piece) {
    const { book, seat, browser } = this;
    const code = this.code(piece);
    await browser.run(book.exchange(seat, true).catch(() => {}));
    const run = { task: TASKS[piece], code, saved: true };
    const transcript = await browser.calmly(() => book.ask("run", seat.key, run).catch(() => {}));
    const status = transcript && (code.endsWith(authored(piece, "solution.rs")) ? "passed" : "wrong");
    if (status) book.write(piece, { status, checked: code });
    return { code, status };
  }

  answer(option) {
    this.book.saveAnswers({}, { [QUESTION]: option });
    return true;
  }

  /** Gives the code that the page then calls saved. */
  async save() {
    await this.browser.run(this.#tick());
    const { pieces } = this.book.unsent(this.book.own());
    return pieces.length === 0 ? Object.keys(TASKS).map(this.code) : [];
  }

  close = () => (this.page = undefined);
}

class Browser {
  storage = new Storage();
  #cookie = "";
  #isOnline = true;
  #isCalm = false;
  /** The requests and replies that are held up. */
  #late = [];
  /** Those that are on their way. */
  #moving = new Set();

  constructor({ door, skew, pick }) {
    Object.assign(this, { door, pick, now: 1_800_000_000_000 + skew });
    this.document = Object.defineProperty({ documentElement: { lang: "en" } }, "cookie", {
      get: () => this.#cookie,
      set: (text) => {
        this.#cookie = text.includes("max-age=0") ? "" : text.split(";")[0];
      },
    });
  }

  async #send(url, { method, headers, body }) {
    if (!this.door.room.server) throw new TypeError("refused");
    const reply = await fetch(this.door.room.url + url, { method, headers, body });
    const text = await reply.text();
    return { status: reply.status, text: () => text };
  }

  fetch(url, options, isOpen) {
    this.now += 1000;
    const fate = !this.#isOnline ? "lose request" : this.#isCalm ? "arrive" : this.pick(FATES);
    return new Promise((resolve, reject) => {
      const hear = (reply) => isOpen() && (fate === "lose reply" ? reject(new TypeError("lost")) : resolve(reply));
      const go = () => {
        const heard = (reply) => (fate === "delay reply" ? this.#late.push(() => hear(reply)) : hear(reply));
        const sent = this.#send(url, options).then(heard, reject);
        const moving = sent.finally(() => this.#moving.delete(moving));
        this.#moving.add(moving);
      };
      if (fate === "lose request") reject(new TypeError("lost"));
      else if (fate === "delay request") this.#late.push(go);
      else go();
    });
  }

  async #untilStill() {
    do {
      await Promise.all(this.#moving);
      await new Promise(setImmediate);
    } while (this.#moving.size > 0);
  }

  /** Lets a task go as far as it can, and then perhaps something that was held up. */
  async run(task) {
    task.catch((error) => (this.error = error));
    await this.#untilStill();
    if (this.#late.length > 0 && this.pick([true, false])) {
      this.#late.splice(this.pick([...this.#late.keys()]), 1)[0]();
      await this.#untilStill();
    }
    if (this.error) throw this.error;
  }

  async calmly(task) {
    const was = this.#isCalm;
    this.#isCalm = true;
    return task().finally(() => (this.#isCalm = was));
  }

  async calmDown() {
    this.#isCalm = true;
    for (const release of this.#late.splice(0)) {
      release();
      await this.#untilStill();
    }
  }

  async open() {
    const tab = new Tab(this);
    await tab.load();
    return tab;
  }

  endSession = () => (this.#cookie = "");
  idle = () => (this.now += 20 * 60_000);
  setOnline = (isOnline) => (this.#isOnline = isOnline);
  stored = () => JSON.stringify(this.storage);
  close() {}
}

export const makeBrowser = (options) => new Browser(options);
