import { defineConfig } from "@playwright/test";
import { EDITIONS } from "./book.js";
import { findChromium } from "./chromium.js";

export default defineConfig({
  testDir: "web",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // A second try would hide a hang.
  retries: 0,
  workers: 2,
  timeout: 120_000,
  reporter: "dot",
  use: {
    launchOptions: { executablePath: findChromium() },
    // A new context would cost more than most tests do.
    reuseContext: true,
    hasTouch: true,
    offline: true,
    reducedMotion: "reduce",
    actionTimeout: 15_000,
  },
  projects: Object.entries(EDITIONS).map(([name, baseURL]) => ({
    name,
    use: { baseURL },
    // The editions share their scripts and styles, so what no word can change is tested once.
    ...(name !== "en" && {
      testIgnore: /(histories|merge|oldest|owners|released|served|tabs|work)\.spec/,
      grepInvert: /@once/,
    }),
  })),
});
