import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

/** @typedef {import("@playwright/test").Page} Page */

/** @type {(folders: (string | undefined)[], names: string[]) => string[]} */
const within = (folders, names) => names.flatMap((name) => folders.flatMap((dir) => (dir ? join(dir, name) : [])));

/** The browser that `CHROMIUM` names, or one on `PATH`, or one where Windows or macOS installs it, or else Playwright's own. */
export function findChromium() {
  const { CHROMIUM, PATH = "", PROGRAMFILES, "PROGRAMFILES(X86)": older, LOCALAPPDATA } = process.env;
  const windows = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"];
  const mac = ["Google Chrome", "Chromium", "Microsoft Edge"].map((name) => `${name}.app/Contents/MacOS/${name}`);
  const places = [
    ...within(PATH.split(delimiter), ["chromium", "chromium-browser", "google-chrome", "chrome.exe"]),
    ...within([PROGRAMFILES, older, LOCALAPPDATA], windows),
    ...within(["/Applications", join(homedir(), "Applications")], mac),
  ];
  return CHROMIUM || places.find(existsSync);
}

/** @type {(args: string[]) => Promise<import("@playwright/test").Browser>} */
export const launch = (args) =>
  chromium.launch({ executablePath: findChromium(), args }).catch((cause) => {
    throw new Error(`cannot start Chromium: put it on PATH, or name it in CHROMIUM\n${cause.message}`);
  });
