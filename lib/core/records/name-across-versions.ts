import { versionedName } from "../analysis/versioned-names.ts";
import { groupBy } from "../common/group-by.ts";
import type { Question } from "../questions/registry.ts";
import { questionTypes } from "../questions/registry.ts";
import { contentOf } from "../stimuli/registry.ts";
import { traceConditions } from "../study/trace-across-versions.ts";
import { baseItemOf, type Screen, type Version } from "../study/version.ts";

/** The version with its conditions, items, questions and scales under the names that results use. */
export function nameAcrossVersions(versions: Version[]): Version[] {
  const latestId = traceConditions(versions);
  // An item's name starts with its condition's id.
  const itemOf = (version: Version, { item, condition }: Screen): string =>
    condition ? latestId(version, condition) + item.slice(condition.length) : item;
  const itemName = distinguish(versions, (version) =>
    version.screens.map((screen) => [itemOf(version, screen), meaningOf(screen)]),
  );
  const questionsOf = ({ screens }: Version): Question[] => screens.flatMap(({ questions }) => questions);
  const questionName = distinguish(versions, (version) =>
    questionsOf(version).flatMap(
      ({ id, type, points, reversed, control, tally, rubric = [] }): [string, string][] => [
        [
          id,
          `${type} ${points} ${reversed} ${questionTypes[type].poolsBy?.(control)} ${JSON.stringify(tally)}`,
        ],
        ...rubric.map((criterion): [string, string] => [criterion.id, JSON.stringify(criterion.levels)]),
      ],
    ),
  );
  const scaleName = distinguish(versions, (version) =>
    questionsOf(version).flatMap(({ id, scale, points, reversed }) =>
      scale ? [[scale, `${id} ${points} ${reversed}`]] : [],
    ),
  );
  const conditionName = distinguishConditions(versions);
  const labels = labelQuestions(
    versions.flatMap((version) =>
      questionsOf(version).map(({ id, name }) => ({ id: questionName(version, id), name })),
    ),
  );
  return versions.map((version) => ({
    ...version,
    design: {
      ...version.design,
      measures: version.design.measures.map((measure) => ({
        ...measure,
        id: questionName(version, measure.id),
      })),
    },
    screens: version.screens.map((screen) => ({
      ...screen,
      baseItem: baseItemOf(screen),
      condition: screen.condition && conditionName(version, screen.condition),
      item: itemName(version, itemOf(version, screen)),
      questions: screen.questions.map((question) => ({
        ...question,
        id: questionName(version, question.id),
        name: labels.get(questionName(version, question.id)),
        scale: question.scale && scaleName(version, question.scale),
        rubric: question.rubric?.map((criterion) => ({
          ...criterion,
          id: questionName(version, criterion.id),
        })),
      })),
    })),
  }));
}

/** By id: each question's latest name, with its id added if two would share a name. */
function labelQuestions(questions: Pick<Question, "id" | "name">[]): Map<string, string> {
  return toldApart(new Map(questions.flatMap(({ id, name }) => (name ? [[id, name]] : []))));
}

function toldApart(names: Map<string, string>): Map<string, string> {
  const bearers = groupBy(names.values(), (name) => name);
  return new Map(
    [...names].map(([id, name]) => [id, bearers.get(name)?.length === 1 ? name : `${name} (${id})`]),
  );
}

/** An item is its pictures and its key. Its text counts only if that is all it shows, so mending a typo splits nothing. */
function meaningOf({ stimuli, html, questions }: Screen): string {
  const shown = stimuli.length > 0 ? stimuli.map(contentOf) : html;
  return JSON.stringify([
    shown,
    html.match(/\b[0-9a-f]{64}\b/g),
    questions.flatMap(({ expected, credit, tolerance, advice }) =>
      [expected, credit, tolerance, advice].filter((each) => each !== undefined),
    ),
  ]);
}

/** A name that means different things gets "@v" and the number of the first version with each meaning. */
function distinguish(
  versions: Version[],
  entriesOf: (version: Version) => [name: string, meaning: string][],
): (version: Version, name: string) => string {
  const firstVersions = new Map<string, Map<string, number>>();
  const since = new Map<string, number>();
  for (const version of versions) {
    for (const [name, entries] of groupBy(entriesOf(version), ([name]) => name)) {
      const meaning = JSON.stringify([...new Set(entries.map(([, each]) => each))].sort());
      const meanings = firstVersions.get(name) ?? new Map<string, number>();
      const first = meanings.get(meaning) ?? version.number;
      firstVersions.set(name, meanings.set(meaning, first));
      since.set(`${version.number} ${name}`, first);
    }
  }
  return ({ number }, name) =>
    firstVersions.get(name)?.size === 1 ? name : versionedName(name, since.get(`${number} ${name}`));
}

/** A condition goes by its latest id, and is told apart by its method, that method's options, and its levels. */
export function distinguishConditions(versions: Version[]): (version: Version, id: string) => string {
  const latestId = traceConditions(versions);
  const nameOf = distinguish(versions, (version) =>
    version.definition.conditions.map(({ id, method, options = {}, factors = {} }) => [
      latestId(version, id),
      JSON.stringify([method, Object.entries(options).sort(), Object.entries(factors).sort()]),
    ]),
  );
  return (version, id) => nameOf(version, latestId(version, id));
}

/** By id: each condition's latest name, with its id added if two would share a name. */
export function nameConditions(versions: Version[]): Map<string, string> {
  const idOf = distinguishConditions(versions);
  const names = new Map(
    versions.flatMap((version) =>
      version.definition.conditions.map(({ id, name }) => {
        const distinct = idOf(version, id);
        return [distinct, name ?? distinct] as const;
      }),
    ),
  );
  return toldApart(names);
}

/** Whether any name in versions from `nameAcrossVersions` has an "@v". */
export function keepsNamesApart(versions: Version[]): boolean {
  return versions
    .flatMap(({ screens }) => screens)
    .flatMap(({ condition, item, questions }) => [
      condition,
      item,
      ...questions.flatMap(({ id, scale, rubric = [] }) => [id, scale, ...rubric.map((each) => each.id)]),
    ])
    .some((name) => name?.includes("@v"));
}
