import { type ReactNode, useState } from "react";
import type { Path } from "#lib/core/common/problem.ts";
import { optionsOf, pathInItem, typeAt } from "#lib/core/study/editing/edit-questions.ts";
import { Field } from "../../../ui/field.tsx";
import { countOf } from "../problem-list.tsx";
import { useForm } from "./form-context.ts";
import { AddMenu, Fold } from "./parts.tsx";

/** Gives one right answer to many items, which are ticked or found by name. */
export function ManyAnswers({ items }: { items: Path[] }): ReactNode {
  const { file, whole } = useForm();
  const [sought, setSought] = useState("");
  const [toggled, setToggled] = useState<string[]>([]);
  const own = items.filter((item) => !file.has([...item, "from"]));
  if (own.length < 2) return null;
  const questions = whole
    .entries([...own[0].slice(0, 2), "questions"])
    .filter(
      (question) =>
        typeAt(whole, question)?.keyedBy === "option" && typeAt(whole, question)?.schema.shape.answer,
    )
    .filter((question) => typeAt(whole, question)?.measured !== "rating");
  const answers = questions.flatMap((question) =>
    optionsOf(whole, question).map((option) => ({ question, option })),
  );
  if (answers.length === 0) return null;
  const nameOf = (item: Path): string =>
    file
      .text([...item, "file"])
      .split("/")
      .at(-1) ||
    file.text([...item, "id"]) ||
    `Item ${items.indexOf(item) + 1}`;
  const isTicked = (item: Path): boolean =>
    nameOf(item).toLowerCase().includes(sought.toLowerCase()) !== toggled.includes(item.join());
  const toggle = (key: string): void =>
    setToggled(toggled.includes(key) ? toggled.filter((other) => other !== key) : [...toggled, key]);
  const ticked = own.filter(isTicked);
  return (
    <div className="more">
      <Fold title="Many answers at once" gist="Tick items, and choose what is right for them" paths={[]}>
        <Field
          label="Tick names that contain"
          name="names"
          value={sought}
          onChange={({ target }) => {
            setSought(target.value);
            setToggled([]);
          }}
        />
        <div className="columns">
          {own.map((item) => (
            <label key={item.join()} className="flag">
              <input type="checkbox" checked={isTicked(item)} onChange={() => toggle(item.join())} />
              {nameOf(item)}
              <span className="muted">
                {questions
                  .flatMap((question) => file.texts(pathInItem(whole, item, question, "answer")))
                  .join(", ")}
              </span>
            </label>
          ))}
        </div>
        <AddMenu
          label={`Set for ${countOf(ticked.length, "item")}`}
          choices={answers.map(({ question, option }, place) => [
            String(place),
            questions.length > 1 ? `${whole.text([...question, "id"])}: ${option}` : option,
          ])}
          add={(place) => (draft) => {
            const { question, option } = answers[Number(place)];
            for (const item of ticked) draft.set(pathInItem(whole, item, question, "answer"), option);
          }}
        />
      </Fold>
    </div>
  );
}
