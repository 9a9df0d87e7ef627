// A random history of two classes that share one address and three computers, and what must be true of it.
// Each text that is typed names its author, and is typed only once.
import { expect } from "@playwright/test";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Classroom, Doorway } from "../class.js";
import { authored } from "../served.js";

export const TASKS = { "01-1-little-cousin": "1.1", "01-2-missing-draw": "1.2" };
export const QUESTION = "1/stray-letter";
const [NAMES, PIECES] = [["Ann", "Ben", "Cat"], Object.keys(TASKS)];
const YEAR = 365 * 24 * 3600_000;

/** Park and Miller's generator. It gives one of the things in a list. */
function dice(seed) {
  let state = (seed * 7919 + 104729) ** 2 % 2147483647;
  return (things) => things[Math.floor(((state = (state * 48271) % 2147483647) / 2147483647) * things.length)];
}

const authorsIn = (text) => [...new Set([...text.matchAll(/by (\w+) #/g)].map(([, author]) => author))];

class History {
  /** By their text: `{pupil, piece, wasSaved, wasTypedOver, hasPassed}`. */
  versions = new Map();
  pupils = [];
  /** What has happened, for the message of a failure. */
  story = [];

  constructor(seed) {
    this.pick = dice(seed);
  }

  async begin(makeBrowser, book) {
    Object.assign(this, { book, rooms: [new Classroom(), new Classroom()] });
    for (const [number, room] of this.rooms.entries()) {
      await room.serve(book);
      for (const [option, key] of (await room.enrol(NAMES)).entries()) {
        const { tag } = await room.post("me", key);
        this.pupils.push({ room, key, tag, option, name: NAMES[option], author: NAMES[option] + number });
      }
    }
    this.door = await Doorway.to(this.rooms[0]);
    const make = (skew) => makeBrowser({ door: this.door, skew, pick: this.pick });
    this.browsers = await Promise.all([0, -YEAR, YEAR].map(make));
    this.computers = this.browsers.map((browser) => ({ browser, tabs: [], isOnline: true }));
  }

  /** Gives whoever is signed in at a tab, having made sure that it shows nobody else's work. */
  async look(tab) {
    const tag = await tab.owner();
    const pupil = this.pupils.find((pupil) => pupil.tag === tag);
    if (tag === undefined) return;
    for (const piece of PIECES) {
      const strangers = authorsIn(await tab.code(piece)).filter((author) => author !== pupil?.author);
      expect(strangers, "whose work is shown").toEqual([]);
    }
    return pupil;
  }

  async type(tab, pupil) {
    const piece = this.pick([...PIECES, PIECES[0]]);
    const code = `// by ${pupil.author} #${this.versions.size}\n${authored(piece, this.pick(["solution.rs", "starter.rs"]))}`;
    const replaced = await tab.type(piece, code);
    if (replaced === undefined) return piece;
    const old = this.versions.get(replaced);
    if (old) old.wasTypedOver = true;
    this.versions.set(code, { pupil, piece });
    return piece;
  }

  /** What a pupil who is signed in may do. */
  deeds = {
    type: (tab, pupil) => this.type(tab, pupil),
    check: async (tab, pupil) => {
      const { code, status } = await tab.check(await this.type(tab, pupil));
      const version = this.versions.get(code);
      if (version && status) Object.assign(version, { wasSaved: true, hasPassed: status === "passed" });
    },
    wait: async (tab) => {
      for (const code of await tab.save()) Object.assign(this.versions.get(code) ?? {}, { wasSaved: true });
    },
    answer: async (tab, pupil) => {
      if (await tab.answer(pupil.option)) pupil.hasAnswered = true;
    },
    signOut: (tab) => tab.signOut(),
  };

  /** What may happen to a computer or the server. */
  events = {
    closeTab: ({ tabs }) => tabs.shift()?.close(),
    quit: async ({ browser, tabs }) => {
      for (const tab of tabs.splice(0)) await tab.close();
      await browser.endSession();
    },
    idle: ({ browser }) => browser.idle(),
    goOffline: (computer) => computer.browser.setOnline((computer.isOnline = false)),
    comeBack: (computer) => computer.browser.setOnline((computer.isOnline = true)),
    kill: () => this.door.room.kill(),
    restart: () => this.serve(this.door.room),
    otherClass: () =>
      this.serve(
        this.rooms.find((room) => room !== this.door.room),
        true,
      ),
  };

  async serve(room, isNewLesson) {
    if (isNewLesson) await this.door.room.kill();
    if (!room.server) await room.serve(this.book);
    this.door.room = room;
  }

  async step() {
    const { pick, door } = this;
    const computer = pick(this.computers);
    const { browser, tabs } = computer;
    const tell = (what) => this.story.push(`${this.computers.indexOf(computer)} ${what}`);
    const canLoad = computer.isOnline && door.room.server;
    if (pick([true, false, false, false, false, false])) {
      const event = pick([...Object.keys(this.events), "goOffline"]);
      tell(event);
      return this.events[event](computer);
    }
    if (!canLoad && pick([true, false, false, false])) {
      tell("is connected");
      await this.events.comeBack(computer);
      return this.events.restart();
    }
    if (canLoad && (tabs.length === 0 || (tabs.length === 1 && pick([true, false, false, false])))) {
      tabs.push(await browser.open());
    }
    const tab = pick(tabs);
    const pupil = tab && (await this.look(tab));
    if (pupil) {
      const deed = pick(["type", "type", "type", "type", "wait", "wait", "wait", "check", "answer", "signOut"]);
      tell(`tab ${tabs.indexOf(tab)} ${pupil.author} ${deed} #${this.versions.size}`);
      await this.deeds[deed](tab, pupil);
    } else if (tab && canLoad) {
      const [ann, ...others] = this.pupils.filter(({ room }) => room === door.room);
      const next = pick([ann, ann, ...others]);
      tell(`tab ${tabs.indexOf(tab)} ${next.author} signs in`);
      await tab.signIn(next.key);
      expect(await this.look(tab)).toBe(next);
    }
  }

  /** Each class has one more lesson, in which somebody new sits at every computer. */
  async settle() {
    for (const room of this.rooms) {
      await this.serve(room, true);
      const { key } = await room.post("join", room.code, { name: "Newcomer" });
      for (const computer of this.computers) {
        await this.events.quit(computer);
        await this.events.comeBack(computer);
        await computer.browser.calmDown();
        computer.tabs.push(await computer.browser.open());
        await computer.tabs[0].signIn(key);
        await this.look(computer.tabs[0]);
        const authors = this.pupils.filter((pupil) => pupil.room === room).map(({ author }) => author);
        const left = async () => authorsIn(await computer.browser.stored()).filter((one) => authors.includes(one));
        await expect.poll(left, "whose work is left in the browser").toEqual([]);
      }
    }
  }

  async expectNothingLost(pupil) {
    const { room, author, name } = pupil;
    const folder = join(room.folder, "handed-in");
    const files = readdirSync(folder, { recursive: true }).filter((file) => file.includes(`${name}-`));
    const onDisk = files.map((file) => readFileSync(join(folder, file), "utf8")).join("\n");
    expect(
      authorsIn(onDisk).filter((other) => other !== author),
      `in ${author}'s files`,
    ).toEqual([]);

    await this.serve(room, true);
    const { work } = await room.post("save", pupil.key);
    expect(work.quiz).toEqual(pupil.hasAnswered ? { [QUESTION]: pupil.option } : {});
    for (const [code, version] of [...this.versions].filter(([, version]) => version.pupil === pupil)) {
      const [label, filed] = [code.split("\n")[0], work.exercises[version.piece]];
      const shown = [filed, ...(filed?.earlier ?? [])].map((version) => version?.code);
      if (version.wasSaved) expect(onDisk.includes(JSON.stringify(code)), `${label} is on the disk`).toBe(true);
      if (version.hasPassed) expect(filed.passed, `the pass of ${label} counts`).toBeDefined();
      if (version.wasTypedOver) expect(filed.code === code, `${label} has come back`).toBe(false);
      else expect(shown.includes(code), `its author can see ${label}`).toBe(true);
    }
  }
}

/** Lives through a history, and gives the versions that were typed in it. */
export async function live({ seed, steps, makeBrowser, book }) {
  const history = new History(seed);
  try {
    await history.begin(makeBrowser, book);
    for (let step = 0; step < steps; step++) await history.step();
    await history.settle();
    for (const pupil of history.pupils) await history.expectNothingLost(pupil);
    return [...history.versions.values()];
  } catch (error) {
    throw new Error(`${history.story.join("\n")}\n${error.message}`, { cause: error });
  } finally {
    for (const browser of history.browsers ?? []) await browser.close();
    history.door?.close();
    for (const room of history.rooms) await room.remove();
  }
}
