import { beforeEach, expect, test } from "vitest";
import { removeUser } from "#lib/server/accounts/manage-users.ts";
import { db } from "#lib/server/db/client.ts";
import { deleteStudy } from "#lib/server/drafts/delete-study.ts";
import { listEarlierDrafts, readEarlierDraft } from "#lib/server/drafts/earlier-drafts.ts";
import { saveDraft, setDraftAside } from "#lib/server/drafts/save-draft.ts";
import { useFreshDatabase } from "#tests/support/database.ts";

useFreshDatabase();

const titled = (title) => `title: ${title}\n`;
const edits = (from, to) => ({ studyId: "s", userId: "ada", base: titled(from), source: titled(to) });
const listed = async () => (await listEarlierDrafts("s")).drafts;

beforeEach(async () => {
  await db().user.create({ data: { id: "ada", name: "Ada", email: "ada@example.org" } });
  await db().study.createMany({ data: ["s", "other"].map((id) => ({ id, title: "A", draft: titled("A") })) });
});

test("each save is kept once, with who and what, and so is the draft that it replaced", async () => {
  await saveDraft(edits("A", "B"));
  await saveDraft(edits("A", "B"));
  expect(await saveDraft(edits("A", "C"))).toEqual({ isSaved: false, theirs: titled("B") });
  await setDraftAside(edits("A", "C"));
  await saveDraft(edits("B", "D"));
  expect(await listed()).toMatchObject([
    { number: 4, savedBy: "Ada", changes: ["Title: changed from “B” to “D”."], isSetAside: false },
    { number: 3, savedBy: "Ada", changes: ["Title: changed from “A” to “C”."], isSetAside: true },
    { number: 2, savedBy: "Ada" },
    { number: 1, savedBy: undefined },
  ]);
  expect(await readEarlierDraft("s", "1")).toEqual({ source: titled("A") });
  for (const [studyId, number] of [
    ["other", "1"],
    ["s", "5"],
    ["s", "1e99"],
  ])
    await expect(readEarlierDraft(studyId, number)).rejects.toThrow("not among the last 100");
});

test("only the newest 100 are kept", async () => {
  const row = { studyId: "s", source: titled("A"), changes: "[]", savedAt: new Date() };
  await db().savedDraft.createMany({
    data: Array.from({ length: 100 }, (_, index) => ({ ...row, number: index + 1 })),
  });
  await saveDraft(edits("A", "B"));
  const numbers = (await listed()).map(({ number }) => number);
  expect([numbers.length, numbers[0], numbers.at(-1)]).toEqual([100, 101, 2]);
});

test("a deleted researcher's drafts lose the name, and a deleted study's go", async () => {
  await saveDraft(edits("A", "B"));
  await removeUser("ada@example.org");
  expect((await listed()).map(({ savedBy }) => savedBy)).toEqual([undefined, undefined]);
  await deleteStudy({ studyId: "s", typedId: "s", actor: "command-line" });
  expect(await db().savedDraft.count()).toBe(0);
});
