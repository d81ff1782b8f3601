import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { FormContext } from "#components/admin/editor/form/form-context.ts";
import { FormView } from "#components/admin/editor/form/form-view.tsx";
import { questionTypes, TYPE_NAMES } from "#lib/core/questions/registry.ts";
import { DraftDocument } from "#lib/core/study/editing/draft-document.ts";
import { studyJsonSchema } from "#lib/core/study/file/json-schema.ts";
import { readOffers } from "#lib/server/explorer/read-offers.ts";

const EXCEPTIONS = {
  $schema: "Only for text editors.",
  format: "It has one value.",
  id: "It is the study's address, and cannot change.",
};

const offers = readOffers();
const questions = TYPE_NAMES.map((type) => ({ id: type, type, ...questionTypes[type].starter }));
const byType = Object.fromEntries(questions.map((question) => [question.type, question]));
const shown = [
  { policy: "any" },
  { file: "a.png" },
  { passage: "Text" },
  { table: { a: 1 } },
  { frames: ["a.png", "b.png"] },
];
const factors = { phase: "early" };
const when = { all: [{ question: "number" }, { factor: "phase" }] };

/** It has each kind of entry that the form's buttons add, and leaves their keys unset, so that a field must offer itself. */
const study = {
  game: offers.games[0].name,
  words: { Left: "Links" },
  agents: [{ recording: "a" }, { model: "a" }, { onnx: "a" }],
  conditions: [{ id: "a", method: "ssx", factors }],
  design: { type: "mixed", groups: [{}] },
  steps: [
    { id: "page" },
    ...["comprehension", "attention"].map((purpose) => ({
      id: purpose,
      purpose,
      questions: purpose === "attention" ? questions : [byType.choice],
    })),
    {
      id: "questions",
      factors,
      questions: [
        ...questions,
        ...[byType.choice, byType["multiple-choice"], byType.ranking].map((each) => ({
          ...each,
          shuffleOptions: true,
        })),
        { ...byType.text, rubric: [{ id: "point", levels: ["No", "Yes"] }] },
      ],
    },
    {
      id: "items",
      purpose: "training",
      when,
      questions: [byType.choice, { ...byType.choice, id: "second" }],
      stages: [{}],
      items: [{ from: "a.csv", factors }, ...shown, { pair: shown, sides: shown, stimuli: shown }],
    },
  ],
  acceptedCues: [{}],
  analysis: {
    measures: ["of", "sum", "mean", "agreement", "reliance", "change"].map((key) => ({ [key]: "a" })),
    contrasts: [{}],
  },
};

function render(value, problems = []) {
  const source = stringify(value, { aliasDuplicateObjects: false });
  const shared = {
    source,
    file: DraftDocument.read(source),
    problems,
    offers,
    uploads: { list: [], mediaNames: ["a.png"] },
    contents: { list: [] },
    isUnfolded: true,
  };
  return renderToStaticMarkup(
    <FormContext value={shared as never}>
      <FormView selection={{ part: "title", select() {} }} />
    </FormContext>,
  );
}

/** As `steps[].questions[choice].options`. */
function fieldsOf(value) {
  return [...render(value).matchAll(/data-key="([^"]*)"/g)].map(([, key]) =>
    key
      .replace(
        /^steps\[(\d+)\]\.questions\[(\d+)\]/,
        (_, step, place) => `steps[].questions[${value.steps[step].questions[place].type}]`,
      )
      .replace(/\[\d+\]/g, "[]"),
  );
}

/** A test is one key here, since it can hold itself. */
function keysOf(schema, path = "") {
  const { properties = {}, items, anyOf = [], oneOf = [] } = schema;
  if (/\.(when|screenOut|credit)$/.test(path)) return [];
  return [
    ...[...anyOf, ...oneOf].flatMap((option) =>
      keysOf(
        option,
        path.endsWith("questions[]") ? path.replace(/\[\]$/, `[${option.properties.type.const}]`) : path,
      ),
    ),
    ...(items ? keysOf(items, `${path}[]`) : []),
    ...Object.entries(properties).flatMap(([key, child]) => {
      const inner = path ? `${path}.${key}` : key;
      return [inner, ...keysOf(child, inner)];
    }),
  ];
}

test("every key of the study file has a field", () => {
  const fields = [...new Set(fieldsOf(study))];
  const hasField = (key) =>
    fields.some((field) => field.startsWith(key) && /^$|^[.[]/.test(field.slice(key.length)));
  // A question's type is chosen as it is added.
  const keys = keysOf(studyJsonSchema()).filter((key) => !/questions\[.*\]\.type$/.test(key));
  expect(keys).toContain("steps[].questions[matrix].rows[].reversed");
  expect(keys.filter((key) => !hasField(key))).toEqual(Object.keys(EXCEPTIONS));
});

test("every option of every method has a field", () => {
  const conditions = offers.methods.map(({ name }) => ({ id: name, method: name }));
  const page = render({ conditions });
  for (const [place, { options }] of offers.methods.entries())
    for (const { name } of options) expect(page).toContain(`data-key="conditions[${place}].options.${name}"`);
});

test("an unknown key can be removed, and is no longer offered once it is gone", () => {
  const problems = [{ severity: "error", key: "steps[0].titel", message: "Unknown key." }];
  expect(render({ steps: [{ titel: "A" }] }, problems)).toContain('data-key="steps[0].titel"');
  expect(render({ steps: [{ title: "A" }] }, problems)).not.toContain("Unknown keys");
});
