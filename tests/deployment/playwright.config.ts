import { defineConfig } from "@playwright/test";
import browserTests from "../../playwright.config.ts";

/** Installing and compiling take minutes, so these run apart from the browser tests: see `npm run check:*`. */
export default defineConfig({
  ...browserTests,
  testDir: ".",
  globalSetup: undefined,
  workers: 1,
  timeout: 30 * 60_000,
  expect: { timeout: 60_000 },
});
