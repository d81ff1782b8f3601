import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DIALECT, scratchDatabase } from "#tests/support/database.ts";
import { scratchFolder, xrl } from "#tests/support/xrl.ts";

test.each(["export pacman", "simulate pacman", "study list", "user invite --study pacman"])(
  "xrl %s names a mistyped data folder, and creates nothing",
  (command) => {
    const folder = scratchFolder();
    const { status, stderr } = xrl([...command.split(" "), "--data-dir", join(folder, "dtaa")]);
    expect(stderr).toContain(`error: There is no database at ${join(folder, "dtaa", "xrl.db")}.`);
    expect([status, readdirSync(folder)]).toEqual([1, []]);
  },
);

test("only a command that can start a site makes a database, and says so once", () => {
  const env = { DATABASE_URL: scratchDatabase() };
  const { pathname, password } = new URL(env.DATABASE_URL);
  const name = pathname.split("/").at(-1);
  expect(xrl(["user", "list"], { env })).toMatchObject({ status: 1, stderr: expect.stringContaining(name) });
  const [first, second] = [1, 2].map(() => xrl(["user", "invite", "--admin"], { env }).stderr);
  expect(first).toMatch(new RegExp(`^Created a new database: .*${name}`));
  if (DIALECT === "postgresql") expect(first).not.toContain(password);
  expect(second).not.toContain("new database");
});
