import { groupBy } from "../../common/group-by.ts";
import { doubt, type Finding, mistake } from "../../common/problem.ts";
import { suggest } from "../../common/suggest.ts";
import type { StudyPlan } from "../plan/plan-study.ts";

/** What can be told of `acceptedCues` and `matchOn` before anything is drawn. */
export function* checkCues({ definition, screens }: StudyPlan): Generator<Finding> {
  const tasks = screens.filter(({ purpose }) => purpose === "task");
  const scored = [
    ...new Set(
      tasks.flatMap(({ questions }) => questions.flatMap(({ id, expected }) => (expected ? id : []))),
    ),
  ];
  const listed = new Set<string>();
  for (const [index, { cue, question }] of (definition.acceptedCues ?? []).entries()) {
    if (question !== undefined && !scored.includes(question))
      yield doubt(
        ["acceptedCues", index, "question"],
        `No task question with a right answer has this id. ${suggest(question, scored)}`,
      );
    if (listed.size === listed.add(`${cue} ${question}`).size)
      yield doubt(["acceptedCues", index], "An earlier entry accepts the same cue. Remove one.");
  }
  for (const [place, { items = [] }] of definition.steps.entries()) {
    const matched = [...items.entries()].filter(([, { matchOn }]) => matchOn);
    for (const group of groupBy(matched, ([, { condition }]) => condition).values()) {
      const [[, first]] = group;
      for (const [index, item] of group) {
        const path = ["steps", place, "items", index, "matchOn"];
        if (![item, ...(item.pair ?? item.sides ?? []), ...(item.stimuli ?? [])].some(({ policy }) => policy))
          yield mistake(path, "Only stimuli generated from a `policy` have starts to choose from.");
        else if (group.length === 1)
          yield mistake(
            path,
            "Give `matchOn` to an item for each answer, in the same step and for the same `condition`.",
          );
        else if (item.matchOn !== first.matchOn || item.count !== first.count)
          yield mistake(path, "Items that are matched with each other need the same `matchOn` and `count`.");
      }
    }
  }
}
