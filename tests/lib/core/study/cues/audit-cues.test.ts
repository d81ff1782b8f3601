import { readFileSync } from "node:fs";
import sharp from "sharp";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { seededRandom } from "#explainers/math/random.ts";
import { sha256 } from "#lib/core/common/sha256.ts";
import { describeAudit } from "#lib/core/report/describe-audit.ts";
import { summariseAudit } from "#lib/core/study/audit-format.ts";
import { buildStudy } from "#lib/core/study/build-study.ts";
import { nearestMean } from "#lib/core/study/cues/held-out.ts";
import { countSymbol, marksIn } from "#lib/core/study/cues/marks.ts";
import { measureFile } from "#lib/core/study/cues/measure-file.ts";
import { shuffleTest } from "#lib/core/study/cues/shuffle-test.ts";
import { auditMadeUp } from "../../../../support/cue-studies.ts";
import { sideQuestion, smallStudy } from "../../../../support/study.ts";

/** A name such as `yellow-80.png` is a picture of that width with a small spot of that colour. */
async function findFile(name) {
  if (name.endsWith(".mp4")) {
    const bytes = readFileSync(`studies/pick-an-agent/${name}`);
    return { bytes, hash: sha256(bytes), mediaType: "video/mp4" };
  }
  const [colour, width] = name.replace(".png", "").split("-");
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="60"><rect width="9" height="9" fill="${colour}"/></svg>`;
  const bytes = await sharp(Buffer.from(svg)).png().toBuffer();
  return { bytes, hash: sha256(bytes), mediaType: "image/png", width: Number(width), height: 60 };
}

function studyOf(items, { question = sideQuestion, ...changes } = {}) {
  const steps = [{ id: "task", title: "Look", shuffle: true, questions: [question], items }];
  return buildStudy({
    source: stringify(smallStudy({ conditions: [{ id: "only" }], steps, ...changes })),
    findFile,
  });
}

const split = (each, shown) =>
  Array.from({ length: 2 * each }, (_, index) => ({
    id: `item-${index}`,
    answer: index % 2 ? "Right" : "Left",
    ...shown(index % 2 === 1, index),
  }));
const found = ({ content }, wanted = "answer") =>
  content.audit.findings.filter(({ kind }) => kind === wanted).map(({ cue }) => cue);
const picture = (file, alt = "A board") => ({ file, alt });
const byLength = (isRight) => ({ passage: isRight ? "A long passage" : "Short" });

test.each([
  ["colour:yellow", (isRight) => picture(isRight ? "yellow-80.png" : "black-80.png")],
  ["width", (isRight) => picture(isRight ? "red-90.png" : "red-80.png")],
  ["file-size", (isRight) => picture(isRight ? "red-900.png" : "red-80.png")],
  ["alt", (isRight) => picture("red-80.png", isRight ? "A longer text" : "Short")],
  ["text", byLength],
  ["rows", (isRight) => ({ table: isRight ? { a: "b", c: "d" } : { ab: "cd" } })],
  ["frames", (isRight) => ({ frames: Array(isRight ? 3 : 2).fill("red-80.png"), alt: "Play" })],
])("a planted %s is found in five items against five", async (cue, shown) => {
  expect(found(await studyOf(split(5, shown)))).toContain(cue);
});

test("a video's length is read", async () => {
  const { bytes } = await findFile("preference-first.mp4");
  const { seconds, size } = await measureFile(bytes, "video/mp4");
  // The movie header states the time scale, then the duration.
  const header = bytes.indexOf("mvhd");
  expect(seconds).toBeCloseTo(bytes.readUInt32BE(header + 20) / bytes.readUInt32BE(header + 16), 0);
  expect(size).toBe(bytes.length);
});

test("an unrelated cue is not flagged, and a perfect one in four against four is only a hint", async () => {
  const unrelated = await studyOf(split(6, (_, index) => byLength(index < 6)));
  expect(unrelated.content.audit.findings).toEqual([]);
  const small = await studyOf(split(4, byLength));
  expect([found(small), found(small, "hint")]).toEqual([[], ["text"]]);
  expect(summariseAudit(small.content.audit)).toContain("too small");
});

test("the right answer's place counts only where options are not shuffled", async () => {
  const items = split(5, () => ({ passage: "Same", answer: "Left" }));
  expect(found(await studyOf(items))).toEqual(["position"]);
  expect(found(await studyOf(items, { question: { ...sideQuestion, shuffleOptions: true } }))).toEqual([]);
});

test("a cue that marks the right side is found, whether sides are drawn or fixed", async () => {
  const items = (names) =>
    split(5, (isRight) => ({
      pair: [byLength(!isRight), byLength(isRight)],
      answer: names[Number(isRight)],
    }));
  const question = { id: "side", type: "stimulus-choice", prompt: "Which?" };
  expect(found(await studyOf(items(["first", "second"]), { question }))).toEqual(["text"]);
  expect(found(await studyOf(items(["Left", "Right"])))).toEqual(["text"]);
});

test("a picture's size confounds conditions, and its colour is only noted", async () => {
  const items = ["red-80.png", "blue-160.png"].flatMap((file, index) =>
    split(3, () => ({ ...picture(file), condition: `c${index}` })),
  );
  const built = await studyOf(items, { conditions: [{ id: "c0" }, { id: "c1" }] });
  expect(found(built, "confound")).toEqual(["width"]);
  expect(built.content.audit.notes.join()).toContain("conditions can be told apart");
});

test("the report prints a reason, and stale or unknown entries are warned of", async () => {
  const acceptedCues = [
    { cue: "text", reason: "Length is the message." },
    { cue: "rows", question: "sid", reason: "None." },
  ];
  const { content, warnings, pictureWarnings } = await studyOf(split(5, byLength), { acceptedCues });
  expect(JSON.stringify(describeAudit(content, false))).toContain("Length is the message.");
  expect(JSON.stringify(content.screens)).not.toContain("Length is the message.");
  expect(warnings.map(({ key }) => key)).toContain("acceptedCues[1].question");
  expect(pictureWarnings.map(({ key }) => key).filter((key) => key.startsWith("accepted"))).toEqual([
    "acceptedCues[1]",
  ]);
  await expect(studyOf(split(5, byLength), { acceptedCues: [{ cue: "txet", reason: "x" }] })).rejects.toThrow(
    "Give a cue",
  );
  expect(describeAudit({ ...content, audit: undefined }, false)[0].text).toContain("has no audit");
});

test("p agrees with the exact count: two of the 252 ways to split ten items are perfect", () => {
  const actual = [0, 0, 0, 0, 0, 1, 1, 1, 1, 1];
  const cases = actual.map((_, unit) => ({ unit, fold: String(unit) }));
  const keys = { actual, draw: (random) => random.shuffled(actual) };
  const trial = { keys, score: nearestMean(cases, actual, 2), size: 10, units: 10 };
  expect(Math.abs(shuffleTest([trial], 0.05, seededRandom(1))[0] - 2 / 252)).toBeLessThan(0.005);
});

test("studies with no cue are seldom flagged", { tags: ["slow"] }, () => {
  const flagged = Array.from({ length: 60 }, (_, seed) => auditMadeUp({ seed, each: 5 })).filter(
    ({ length }) => length,
  );
  expect(flagged.length).toBeLessThanOrEqual(6);
  expect(auditMadeUp({ seed: 1, each: 8, planted: "symbol:z" }).map(({ cue }) => cue)).toContain("symbol:z");
});

test("a symbol is counted where it is drawn or used, and not where it is only defined", () => {
  const star = '<polygon points="0,0 1,1 2,0" fill="#fc0"/>';
  const symbol = marksIn(`<rect fill="#000" stroke="#111"/>${star}`);
  const defined = `<defs><g id="star">${star}</g></defs>`;
  expect(countSymbol(symbol, marksIn(defined))).toBe(0);
  expect(countSymbol(symbol, marksIn(`${defined}<use href="#star" x="1"/><use href="#star"/>${star}`))).toBe(
    3,
  );
});
