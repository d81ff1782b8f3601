import { describe, expect, test } from "vitest";
import { db, plainSql } from "#lib/server/db/client.ts";
import { arrive } from "#lib/server/participation/arrive.ts";
import { decline } from "#lib/server/participation/decline.ts";
import { enrol } from "#lib/server/participation/enrol.ts";
import { findParticipant } from "#lib/server/participation/find-participant.ts";
import { finish } from "#lib/server/participation/finish.ts";
import { startPreview } from "#lib/server/participation/start-preview.ts";
import { withdraw } from "#lib/server/participation/withdraw.ts";
import { saveDraftBuild } from "#lib/server/versions/publish-study.ts";
import { useFreshDatabase } from "#tests/support/database.ts";
import { build, join, newToken, publish, smallStudy } from "#tests/support/study.ts";

useFreshDatabase();

const between = {
  conditions: [{ id: "alpha" }, { id: "beta" }, { id: "gamma" }],
  design: { type: "between" },
};
const prolific = {
  recruitment: { source: "prolific" },
  endings: { completed: { code: "DONE" }, declined: { code: "NO" } },
};
const minutesOn = (minutes) => new Date(Date.UTC(2030, 0, 1) + minutes * 60_000);

async function countBy(field, where = {}) {
  const rows = await db().participant.groupBy({
    by: [field],
    where,
    _count: true,
    orderBy: { [field]: "asc" },
  });
  return rows.map(({ _count }) => _count);
}

test("which method is Type A is balanced, even when everyone starts at once", async () => {
  await publish();
  await Promise.all(Array.from({ length: 30 }, () => join()));
  const labels = (await db().participant.findMany()).map(({ assignment }) => JSON.parse(assignment).labels);
  expect(labels.filter(({ alpha, beta }) => alpha === "Type A" && beta === "Type B")).toHaveLength(15);
  expect(labels.filter(({ alpha, beta }) => alpha === "Type B" && beta === "Type A")).toHaveLength(15);
});

test("consent is recorded with its version and time; refusing it stores nothing", async () => {
  const { versionId } = await publish(prolific);
  const { ending } = await decline({
    study: "small",
    token: newToken(),
    parameters: { PROLIFIC_PID: "abc" },
  });
  expect(ending).toMatchObject({
    code: "NO",
    wayBack: { url: "https://app.prolific.com/submissions/complete?cc=NO" },
  });
  await join({ parameters: { PROLIFIC_PID: "def" }, now: minutesOn(0) });
  expect(await db().participant.findMany()).toMatchObject([{ versionId, consentedAt: minutesOn(0) }]);
});

test("field fault 13: stale and excluded participants free their slot, and cells end level under lopsided dropout", async () => {
  await publish({ ...between, recruitment: { targetPerCell: 8 } });
  // By each cell's own count, since the cell that an arrival gets is left to chance.
  const finishes = { alpha: (nth) => nth % 3 === 0, beta: (nth) => nth % 4 !== 0, gamma: () => true };
  const arrived = { alpha: 0, beta: 0, gamma: 0 };
  for (let wave = 0; (await db().participant.count({ where: { outcome: "completed" } })) < 24; wave++) {
    const arrivals = await Promise.all(Array.from({ length: 10 }, () => join({ now: minutesOn(wave * 31) })));
    for (const arrival of arrivals.filter(({ view }) => view.stage === "screens")) {
      await arrival.answer(0, [0]);
      const { id } = await findParticipant(plainSql(), arrival.token);
      const { cell } = await db().participant.findUniqueOrThrow({ where: { id } });
      if (finishes[cell](++arrived[cell])) await arrival.answerAll();
    }
  }
  expect(await countBy("cell", { outcome: "completed" })).toEqual([8, 8, 8]);
  expect(arrived).toEqual({ alpha: 24, beta: 10, gamma: 8 });
  expect(await db().participant.count({ where: { outcome: null } })).toBe(18);
  const later = minutesOn(1e5);
  expect((await join({ now: later })).view.ending.title).toBe("This study is full");

  const { id } = await db().participant.findFirstOrThrow({ where: { cell: "beta", outcome: "completed" } });
  await db().participant.update({ where: { id }, data: { exclusionReason: "Bot" } });
  await join({ now: later });
  expect(await db().participant.findMany({ where: { consentedAt: later } })).toMatchObject([
    { cell: "beta" },
  ]);
});

test("field fault 14: previews and link unfurlers take no slot", async () => {
  await publish({ recruitment: { targetPerCell: 1 } });
  for (let visit = 0; visit < 3; visit++) await arrive({ study: "small", parameters: {}, token: newToken() });
  const token = (await startPreview({ studyId: "small" })).split("#")[1];
  await (await join({ token })).answerAll();
  expect((await finish({ token })).ending.title).toBe("Thank you");
  expect(await db().participant.count({ where: { kind: "live" } })).toBe(0);
  expect((await join()).view.stage).toBe("screens");
});

test("a preview of a draft that was built again expires, and never becomes a live participant", async () => {
  const { versionId } = await publish();
  await saveDraftBuild(await build(smallStudy({ consent: "Draft one" })));
  const visit = {
    study: "small",
    parameters: {},
    token: (await startPreview({ studyId: "small", number: 0 })).split("#")[1],
  };
  expect((await arrive(visit)).html).toContain("Draft one");
  await saveDraftBuild(await build(smallStudy({ consent: "Draft two" })));
  await expect(enrol({ ...visit, version: versionId })).rejects.toThrow("preview has expired");
  expect(await db().participant.count()).toBe(0);
});

test("field fault 19: a participant stays on the version on which they began", async () => {
  const first = await publish();
  const early = await join();
  await early.answer(0, [0]);
  expect(await publish()).toEqual({ ...first, isNew: false });
  const second = await publish({ consent: "New terms", steps: [{ id: "only", title: "Changed" }] });
  expect(second).toMatchObject({ number: 2, isNew: true });

  expect((await arrive(early.visit)).screens).toEqual(early.view.screens);
  await early.answerAll();
  expect(await db().answer.count({ where: { participant: { versionId: first.versionId } } })).toBe(4);
  const stale = await enrol({ study: "small", parameters: {}, token: newToken(), version: first.versionId });
  expect(stale).toMatchObject({ stage: "consent", version: second.versionId });
  expect((await join()).view.screens).toMatchObject([{ title: "Changed" }]);
});

test.each([
  ["paused", "This study is paused"],
  ["closed", "This study has closed"],
  ["archived", "This study has closed"],
])("a %s study turns newcomers away, and lets those who began finish", async (state, title) => {
  await publish();
  const early = await join();
  await db().study.updateMany({ data: { state } });
  expect((await join()).view.ending.title).toBe(title);
  await early.answerAll();
  expect((await finish(early)).ending.code).toBeDefined();
});

test("a token of one study does not open another", async () => {
  await publish();
  await publish({ id: "other" });
  await expect(join({ study: "other", token: (await join()).token })).rejects.toMatchObject({
    code: "forbidden",
  });
});

describe("a recruiter's link", () => {
  test("field fault 12: the same id in a fresh browser resumes, and shows no earlier answers", async () => {
    const note = { id: "note", title: "Note", questions: [{ id: "note", type: "text", prompt: "?" }] };
    await publish({ ...prolific, steps: [note, ...smallStudy().steps] });
    const parameters = { PROLIFIC_PID: "5f1e2d3c4b5a69788796a5b4" };
    const first = await join({ parameters });
    await first.answer(0, ["my private remark"]);
    const second = await join({ parameters });
    expect(second.view).toEqual({ ...first.view, progress: 1 });
    expect(JSON.stringify(second.view)).not.toContain("private remark");
    expect(await db().participant.count()).toBe(1);
  });

  test.each([
    undefined,
    "",
    "{{%PROLIFIC_PID%}}",
    "{{\uFFFDOLIFIC_PID%}}",
    "PROLIFIC_PID",
    "undefined",
    "$" + "{e://Field/id}",
  ])("with the id %j is refused, not shared by everyone", async (id) => {
    await publish(prolific);
    const { view } = await join({ parameters: id === undefined ? {} : { PROLIFIC_PID: id } });
    expect([view.ending.title, view.ending.code]).toEqual(["This link is incomplete", undefined]);
    expect(await db().participant.count()).toBe(0);
  });

  test("stores only the parameters that the study keeps, under the names that it sets", async () => {
    await publish({
      ...prolific,
      recruitment: { source: "prolific", idParameter: "pid", keepParameters: ["wave"] },
    });
    await join({ parameters: { pid: "abc", STUDY_ID: "s", wave: "2", fbclid: "tracker" } });
    const [{ externalId, parameters }] = await db().recruitment.findMany();
    expect([externalId, JSON.parse(parameters)]).toEqual(["abc", { pid: "abc", STUDY_ID: "s", wave: "2" }]);
  });

  test("from MTurk is only a preview until accepted, and leads back to MTurk alone", async () => {
    await publish({ recruitment: { source: "mturk" } });
    const parameters = {
      workerId: "W1",
      hitId: "H",
      assignmentId: "A1",
      turkSubmitTo: "https://workersandbox.mturk.com",
    };
    const preview = await join({ parameters: { hitId: "H", assignmentId: "ASSIGNMENT_ID_NOT_AVAILABLE" } });
    expect(preview.view.ending.title).toBe("Accept the task to begin");
    for (const turkSubmitTo of [
      "https://www.mturk.com.example.org",
      "http://www.mturk.com",
      "javascript:alert(1)",
      "",
    ]) {
      expect((await join({ parameters: { ...parameters, turkSubmitTo } })).view.ending.title).toBe(
        "This link is incomplete",
      );
    }
    await join({ parameters });
    const { token } = await join({ parameters: { ...parameters, assignmentId: "InAnotherBrowser" } });
    const retaken = await join({ parameters: { ...parameters, assignmentId: "A2" }, token });
    await retaken.answerAll();
    const { code, wayBack } = (await finish(retaken)).ending;
    expect(wayBack).toEqual({
      recruiter: "MTurk",
      url: "https://workersandbox.mturk.com/mturk/externalSubmit",
      fields: { assignmentId: "A2", code },
    });
  });

  test("from SONA earns credit only by finishing, and a guessed code cannot erase answers", async () => {
    const credit =
      "https://school.example.org/webstudy_credit.aspx?experiment_id=7&credit_token=secret&survey_code=";
    await publish({ recruitment: { source: "sona", returnUrl: `${credit}XXXX` } });
    const parameters = { id: "4821" };
    const student = await join({ parameters });
    const declined = await decline({ study: "small", parameters: { id: "55" }, token: newToken() });
    expect(JSON.stringify([student.view, declined])).not.toContain("secret");
    await student.answerAll();
    expect((await finish(student)).ending.wayBack.url).toBe(`${credit}4821`);
    await expect(withdraw(await join({ parameters }))).rejects.toMatchObject({ code: "forbidden" });
    expect(await db().answer.count()).toBe(4);
  });

  test("for single use admits one participant, and an unknown key none", async () => {
    await publish({ recruitment: { source: "single-use" } });
    await db().accessLink.create({ data: { key: "k1", studyId: "small" } });
    expect((await join({ parameters: { key: "k2" } })).view.ending.title).toBe("This link is incomplete");
    await Promise.all([join({ parameters: { key: "k1" } }), join({ parameters: { key: "k1" } })]);
    const [only, ...others] = await db().participant.findMany({ include: { accessLink: true } });
    expect([only.accessLink.key, others]).toEqual(["k1", []]);
  });
});

test("a crowd that consents at once stops at the target, and one refusal among them fails nobody else", async () => {
  await publish({ design: { type: "between" }, recruitment: { source: "open", targetPerCell: 3 } });
  const visit = { study: "small", parameters: {} };
  const { version } = await arrive({ ...visit, token: newToken() });
  const twice = newToken();
  const tokens = [twice, twice, ...Array.from({ length: 8 }, newToken)];
  const [lost, ...ends] = await Promise.allSettled([
    enrol({ ...visit, study: "nowhere", token: newToken(), version }),
    ...tokens.map((token) => enrol({ ...visit, token, version })),
  ]);
  expect(lost.reason.message).toBe("There is no study at this link.");
  expect(ends.map(({ value }) => value.stage)).toEqual([
    ...Array(7).fill("screens"),
    ...Array(3).fill("ending"),
  ]);
  const cells = await db().participant.groupBy({ by: ["cell"], _count: true });
  expect(cells.map(({ _count }) => _count)).toEqual([3, 3]);
});

test("two tabs that resume by a recruiter's id at once both get in", async () => {
  await publish({ recruitment: { source: "open", idParameter: "who" } });
  const { visit } = await join({ parameters: { who: "someone" } });
  const again = { ...visit, token: newToken() };
  const views = await Promise.all([arrive(again), arrive(again), arrive(again)]);
  expect(views.map(({ stage }) => stage)).toEqual(["screens", "screens", "screens"]);
  expect(await db().participant.count()).toBe(1);
});
