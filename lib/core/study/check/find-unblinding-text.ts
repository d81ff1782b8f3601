import { findMethod } from "#explainers/registry.ts";
import { doubt, type Finding, type Path } from "../../common/problem.ts";
import type { StudyDefinition } from "../file/schema.ts";
import type { PlannedScreen } from "../plan/plan-stages.ts";

/** Keys whose values stay on the server. The study's own `id` is in the link, and is looked at apart. */
const UNSEEN = new Set([
  ...[
    "$schema",
    "format",
    "id",
    "name",
    "game",
    "policy",
    "method",
    "condition",
    "file",
    "type",
    "purpose",
    "among",
  ],
  ...[
    "factors",
    "when",
    "screenOut",
    "credit",
    "credits",
    "show",
    "ask",
    "frames",
    "pictures",
    "of",
    "count",
    "seconds",
  ],
  ...["groups", "answer", "answers", "advice", "scale", "recruitment", "analysis", "strings"],
  ...["from", "include", "citation", "rubric", "agents"],
]);

/** Each text that participants can see and that names a method or condition of the study. */
export function findUnblindingText(definition: StudyDefinition, screens: PlannedScreen[]): Finding[] {
  const used = screens.flatMap(({ stimuli }) =>
    stimuli.flatMap(({ origin }) => (origin.kind === "explanation" ? [origin.method] : [])),
  );
  const methodNames = [...new Set(used)]
    .map(findMethod)
    .flatMap(({ name, title, aliases }) => [name, title, ...aliases]);
  const conditionNames = definition.conditions
    .map(({ id, name }) => name ?? id)
    .filter((name) => wordsOf(name).trim().length > 2);
  const secrets = [...new Set([...methodNames, ...conditionNames])].map((name) => ({
    name,
    words: wordsOf(name),
  }));
  const texts = [
    { path: ["id"], text: definition.id },
    ...visibleTexts(definition, []),
    ...visibleTexts(definition.strings, ["strings"]),
  ];
  return texts.flatMap(({ path, text }) => {
    // A picture's file name is replaced before it reaches anyone.
    const words = wordsOf(text.replace(/(!\[[^[\]]*\])\([^()]*\)/g, "$1"));
    const told = secrets.find((secret) => words.includes(secret.words));
    return told
      ? [
          doubt(
            path,
            `Participants can see this, and it names "${told.name}", which tells them what is compared.`,
          ),
        ]
      : [];
  });
}

function wordsOf(text: string): string {
  return ` ${text} `.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " ");
}

export function visibleTexts(value: unknown, path: Path): { path: Path; text: string }[] {
  if (typeof value === "string") return [{ path, text: value }];
  if (Array.isArray(value)) return value.flatMap((entry, index) => visibleTexts(entry, [...path, index]));
  return Object.entries(value ?? {}).flatMap(([key, entry]) => {
    const isMethodOptions = key === "options" && !Array.isArray(entry);
    const isOwnKey = path.at(-1) === "table" || path[0] === "words";
    return (UNSEEN.has(key) && !isOwnKey) || isMethodOptions ? [] : visibleTexts(entry, [...path, key]);
  });
}
