import { UserError } from "#explainers/user-error.ts";
import { mistake, type Path } from "../../common/problem.ts";
import { suggest } from "../../common/suggest.ts";
import { readCredit } from "../../questions/credit.ts";
import type { Setting } from "../../questions/question-type.ts";
import { formOf, type Question, type QuestionDefinition, questionTypes } from "../../questions/registry.ts";
import { assetUrl } from "../../stimuli/media/asset-url.ts";
import type { Workbench } from "../../stimuli/workbench.ts";
import { type Item, questionsOf, type Step } from "../file/steps.ts";

type Place = { step: Step; stepPath: Path; item?: Item; itemPath: Path };

/** `index` is its place among the step's questions in the file. */
export type Asked = { question: Question; index: number };

/** A step's questions as they stand for one item, each with its right answer and credit. */
export async function planQuestions(bench: Workbench, place: Place, setting: Setting): Promise<Asked[]> {
  const { step, stepPath, item, itemPath } = place;
  const typed = questionsOf(step, setting.strings);
  noteStrayKeys(
    bench,
    place,
    typed.map(({ question }) => question.id),
  );

  const planned: Asked[] = [];
  for (const [order, { question: definition, index }] of typed.entries()) {
    const { id, name, type, prompt, when } = definition;
    const path = [...stepPath, "questions", index];
    const urls = await urlsOf(bench, definition, path);
    const form = await bench.attempt(path, () => formOf(definition, { ...setting, urls }));
    if (!form) continue;
    const own = definition as Pick<Item, "answer" | "credit"> & { optional?: boolean };
    /** An item's word holds over the question's. */
    const stated = <Key extends "answer" | "credit">(key: Key): { value?: Item[Key]; at?: Path } =>
      [
        {
          value: new Map(Object.entries(item?.[`${key}s` as const] ?? {})).get(id) as Item[Key],
          at: [...itemPath, `${key}s`, id],
        },
        { value: order === 0 ? item?.[key] : undefined, at: [...itemPath, key] },
        { value: own[key] as Item[Key], at: [...path, key] },
      ].find(({ value }) => value !== undefined) ?? {};
    const { value: key, at: keyPath } = stated("answer");
    // A wrong key is reported once, here; "" keeps the question from being reported as unscored too.
    const expected =
      key && keyPath
        ? ((await bench.attempt(keyPath, () => questionTypes[type].readKey([key].flat(), form))) ?? "")
        : form.expected;
    const advised = order === 0 ? item?.advice : undefined;
    const advice =
      advised &&
      (await bench.attempt([...itemPath, "advice"], () =>
        questionTypes[type].readKey([advised].flat(), form),
      ));
    const question = { ...form, id, type, prompt, optional: own.optional ?? false, expected, advice, when };
    const { value: credit, at: creditPath } = stated("credit");
    const earning =
      credit !== undefined &&
      creditPath &&
      (await bench.attempt(creditPath, () => readCredit(credit, question)));
    planned.push({ question: { ...question, ...earning, ...(name && { name }) }, index });
  }
  const isCheck = step.purpose === "comprehension" || step.purpose === "attention";
  const isUnscored = planned.every(({ question }) => question.expected === undefined);
  if (isCheck && planned.length === typed.length && isUnscored)
    bench.findings.push(mistake(itemPath, "A check needs a question with a right `answer`."));
  return planned;
}

function noteStrayKeys({ findings }: Workbench, { item, itemPath }: Place, ids: string[]): void {
  for (const key of ["answer", "credit"] as const) {
    for (const id of Object.keys(item?.[`${key}s`] ?? {}).filter((each) => !ids.includes(each)))
      findings.push(
        mistake([...itemPath, `${key}s`, id], `The step has no such question. ${suggest(id, ids)}`),
      );
    if (item?.[key] !== undefined && ids.length === 0)
      findings.push(mistake([...itemPath, key], "The step asks no question."));
  }
}

async function urlsOf(
  bench: Workbench,
  question: QuestionDefinition,
  path: Path,
): Promise<Map<string, string>> {
  const urls = new Map<string, string>();
  for (const { file, path: within } of questionTypes[question.type].files?.(question) ?? []) {
    const at = [...path, ...within];
    await bench.attempt(at, async () => {
      const { hash, mediaType } = await bench.useFile(file, at);
      if (!mediaType.startsWith("image/")) throw new UserError(`${file} is no picture.`);
      urls.set(file, assetUrl(hash));
    });
  }
  return urls;
}
