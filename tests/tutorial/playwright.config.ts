import { defineConfig } from "@playwright/test";
import browserTests from "../../playwright.config.ts";

/** The tutorial needs Python, so it runs apart from the browser tests: see `npm run test:python`. */
export default defineConfig({
  ...browserTests,
  testDir: ".",
  outputDir: "../../test-results/tutorial",
  globalSetup: undefined,
  workers: 1,
  timeout: 10 * 60_000,
});
