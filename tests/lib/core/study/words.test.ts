import fc from "fast-check";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { printScreen } from "#lib/core/exchange/documents/print-screen.ts";
import { rightAnswerOf } from "#lib/core/questions/registry.ts";
import { viewOf } from "#lib/core/stimuli/registry.ts";
import { Wording } from "#lib/core/stimuli/words/wording.ts";
import { checkStudy } from "#lib/core/study/check/check-study.ts";
import { CueMeter } from "#lib/core/study/cues/cue-meter.ts";
import { writeWords } from "#lib/core/study/file/write-words.ts";
import { build, smallStudy } from "#tests/support/study.ts";

const wordingOf = (words, language = "en", direction = "ltr") => new Wording({ words, language, direction });
const say = (words, text, ...setting) => wordingOf(words, ...setting).say(text, "heard");
/** A Greek letter for each Latin one. */
const inGreek = (text) =>
  text.replace(/[a-z]/gi, (letter) => String.fromCodePoint(0x3b1 + Number.parseInt(letter, 36) - 10));
const filled = (block) =>
  Object.fromEntries(Object.keys(parse(block).words).map((key) => [key, inGreek(key)]));

test.each([
  [{ "row {1} column {2}": "Spalte {2}, Zeile {1}" }, "row 3 column 7.", "Spalte 7, Zeile 3."],
  [
    { "columns {1}": "Spalten {1}", "{1} to {2}": "{1} bis {2}" },
    "columns 2 to 4, 7; x",
    "Spalten 2 bis 4, 7; x",
  ],
  [{ "at {1}": "bei {1}", "{1} away": "{1} weit" }, "at 2, 5 away", "bei 2, 5 weit"],
  [{ "from {1} to {2}": "{2} nach {1}" }, "from 2 to 4", "4 nach 2"],
  [{ "x1 is {1}": "{1} = x1" }, "x1 is -2", "-2 = x1"],
  [{ left: "right", right: "left" }, "left, right", "right, left"],
  [{ " it’s  GONE.": "es ist weg." }, "It's gone. it's gone; x", "Es ist weg. es ist weg; x"],
  [{ Gone: "没了。" }, "Gone. Gone", "没了。 没了。"],
  [{ "Step {1}": "$& $1 {1}", Wall: "", Food: null }, "Step 2. Wall. Food", "$& $1 2. Wall. Food"],
  [{}, "constructor. __proto__ {1}", "constructor. __proto__ {1}"],
])("%j makes of %j %j", (words, text, said) => {
  expect(say(words, text)).toBe(said);
});

test("numbers follow the language, and keep their digits", () => {
  expect(say({}, "-0.50 and 12,345.6 and 2024 and 1.5e-7", "de")).toBe(
    "-0,50 and 12.345,6 and 2024 and 1,5e-7",
  );
  expect(say({}, "1,234,567", "hi")).toBe("12,34,567");
  expect(say({}, "-3 and 4", "he", "rtl")).toBe("\u200e-3 and 4");
  expect(say({}, "0.5", "de-aa-bb-cc")).toBe("0.5");
  expect(say(undefined, "0.5", "de")).toBe("0.5");
});

test("the printed block, once filled, replaces every letter and keeps every number", () => {
  const parts = [
    "ghost",
    "row",
    "from",
    "to",
    "x1",
    "true",
    "3",
    "-0.25",
    "1,200",
    "7%",
    "{1}",
    "it's",
    '"',
    "#",
  ];
  const gaps = [" ", " ", " to ", ", ", ". ", "; ", ": ", "\n", " (", ") "];
  const texts = fc.array(fc.tuple(fc.constantFrom(...parts), fc.constantFrom(...gaps)), { maxLength: 12 });
  const property = fc.property(texts, fc.constantFrom("name", "seen", "heard"), (pairs, use) => {
    const text = pairs.flat().join("");
    const before = wordingOf({});
    expect(before.say(text, use)).toBe(text);
    const said = wordingOf(filled(writeWords(before.phrases))).say(text, use);
    expect(said).not.toMatch(/[a-z]/i);
    expect(said.match(/-?\d+/g)).toEqual(text.match(/-?\d+/g));
  });
  fc.assert(property, { seed: 15, numRuns: 300 });
});

const next = { id: "next", type: "next-action", prompt: "?", unsure: "?" };
const studyOf = (methods, changes = {}) =>
  smallStudy({
    game: "minipacman",
    conditions: methods.map((method, index) => ({ id: `c${index}`, ...method })),
    steps: [{ id: "task", title: "?", questions: [next], items: [{ policy: "eat" }] }],
    ...changes,
  });
const ROLLOUT = [{ method: "rollout" }];

test("the check finds slots that do not match, a phrase given twice, and a method's name", async () => {
  const words = {
    "Step {1}": "Schritt",
    Wall: "Wand {1}",
    "{2} of {1}": "{1} {2}",
    Food: "A",
    "food.": "B",
    name: "Ein Rollout",
  };
  const problemsOf = async (words) =>
    (await checkStudy({ source: stringify(studyOf(ROLLOUT, { words })), findFile: undefined })).problems
      .filter(({ key }) => key.startsWith("words"))
      .map(({ severity, message }) => `${severity}: ${message}`);
  expect(await problemsOf(words)).toEqual([
    expect.stringMatching(/^error: The replacement lacks \{1\}/),
    expect.stringMatching(/^error: The phrase has no \{1\}/),
    expect.stringMatching(/^error: Number the phrase's slots/),
    expect.stringMatching(/^warning: This is the same phrase as "Food"/),
  ]);
  expect(await problemsOf({ name: words.name })).toEqual([expect.stringContaining('names "rollout"')]);
});

test("what the researcher wrote holds, replacements stay text, and building says what is left", async () => {
  const words = { "Step {1}": "<b>Schritt</b> {1}", Pacman: "Puck", Wal: "Wand", up: "hoch", left: "links" };
  const legend = ["Pacman", ..."bcdefg"];
  const steps = [{ id: "task", title: "?", items: [{ policy: "eat", alt: "Step 1" }] }];
  const { content, assets, phrases, pictureWarnings } = await build(
    studyOf(ROLLOUT, { language: "de", words, steps }),
  );
  const [screen] = content.screens;
  expect(content.legend[0].caption).toBe("Puck");
  expect(screen.stimuli[0].alt).toBe("Step 1");
  expect(phrases.filter(({ isSeen }) => !isSeen)).toEqual([]);
  const printed = printScreen(screen, {
    strings: content.definition.strings,
    levels: {},
    answers: false,
  }).source;
  expect(printed).toMatch(/&(lt|#60);b&(gt|#62);Schritt/);
  expect(printed).toContain("Puck");
  const cues = await new CueMeter(new Map(assets.map((asset) => [asset.hash, asset]))).measure(
    screen.stimuli[0],
  );
  expect([...cues.keys()]).toContain("symbol:pacman");
  const messages = pictureWarnings.map(({ message }) => message);
  expect(messages).toContain('No stimulus has this phrase. The nearest is "Wall".');
  expect(messages.join()).toMatch(/\d+ phrases still in English/);
  expect(parse(writeWords(phrases, words)).words).toMatchObject({ ...words, Wall: "" });

  const own = await build(studyOf(ROLLOUT, { words, legend }));
  expect(own.content.legend[0].caption).toBe("Pacman");
  expect(viewOf(own.content.screens[0].stimuli[0]).legend[0].caption).toBe("Pacman");
  expect(own.pictureWarnings.map(({ message }) => message).join()).not.toContain("English");
});

test("with the block filled in, no English letter is sent for any stimulus", { tags: "slow" }, async () => {
  const methods = [
    { method: "rollout" },
    { method: "highlights" },
    { method: "hxp" },
    { method: "viper" },
    { method: "rollout", options: { animate: true } },
  ];
  const study = studyOf(methods, { game: "frozen-lake", language: "el", strings: { boardNow: "?" } });
  study.steps[0].items = [{ policy: "expert" }];
  const english = await build(study);
  const greek = await build({ ...study, words: filled(writeWords(english.phrases)) });
  const textsIn = (value, key) => {
    if (!value || ["kind", "url", "urls"].includes(key)) return [];
    if (key === "html")
      return value
        .replace(/<[^>]*>/g, (tag) => /\b(?:alt|aria-label|title)="([^"]*)"/.exec(tag)?.[1] ?? "")
        .replace(/&#?\w+;/g, "");
    if (typeof value === "string") return value;
    return Object.entries(value).flatMap(([name, inner]) => textsIn(inner, name));
  };
  const sentOf = ({ content: { legend, screens } }) =>
    textsIn([
      legend.map(viewOf),
      screens.map(({ stimuli, questions: [asked] }) => [
        stimuli.map(viewOf),
        asked.control,
        rightAnswerOf(asked),
      ]),
    ]).join(" ");
  expect(sentOf(english)).toContain("Step ");
  expect(sentOf(greek)).toContain(inGreek("Step "));
  expect(sentOf(greek).match(/[a-z]+/gi)).toBeNull();
  expect(greek.pictureWarnings.filter(({ key }) => /^(words|language)/.test(key))).toEqual([]);
  const storedOf = ({ content }) =>
    content.screens.map(({ questions: [{ values, expected }] }) => [values, expected]);
  expect(storedOf(greek)).toEqual(storedOf(english));
});
