import { readdirSync, readFileSync } from "node:fs";
import { defineConfig } from "vitest/config";

/** The unit tests that use a database. `npm run test:postgres` runs them again on PostgreSQL. */
const storageTests = readdirSync("tests", { recursive: true, encoding: "utf8" })
  .map((path) => `tests/${path.replaceAll("\\", "/")}`)
  .filter((path) => !path.startsWith("tests/conformance/"))
  .filter((path) => /\.test\.tsx?$/.test(path) && readFileSync(path, "utf8").includes("support/database.ts"));

export default defineConfig({
  test: {
    maxWorkers: "100%",
    // Loading the games and the database client anew for each file would slow the run by a fifth.
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    tags: [{ name: "slow", description: "Left out of `npm test`, to keep it quick." }],
    setupFiles: ["tests/support/seed-properties.ts"],
    projects: [
      {
        extends: true,
        test: { name: "unit", include: ["tests/**/*.test.{ts,tsx}"], exclude: ["tests/conformance/**"] },
      },
      ...(process.env.XRL_TEST_POSTGRES
        ? [{ extends: true as const, test: { name: "storage", include: storageTests } }]
        : []),
      { extends: true, test: { name: "conformance", include: ["tests/conformance/**/*.test.ts"] } },
    ],
  },
});
