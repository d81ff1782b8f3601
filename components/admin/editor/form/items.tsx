import type { ReactNode } from "react";
import { toDotPath } from "zod/v4/core";
import { byName } from "#lib/core/common/collections.ts";
import type { Path } from "#lib/core/common/problem.ts";
import { idsOf } from "#lib/core/study/editing/edit-conditions.ts";
import { addTable } from "#lib/core/study/editing/edit-items.ts";
import { addPictures } from "#lib/core/study/editing/edit-steps.ts";
import { addStimulus, removeShown } from "#lib/core/study/editing/edit-stimuli.ts";
import { contentOf } from "#lib/core/study/editing/file-contents.ts";
import { countOf } from "../problem-list.tsx";
import { UploadButton } from "../upload-button.tsx";
import { asChoices, FlagField, Remarks, TextField } from "./fields.tsx";
import { playersOf, textUploads, useForm } from "./form-context.ts";
import { Item } from "./item.tsx";
import { ManyAnswers } from "./many-answers.tsx";
import { AddMenu, EditButton, Fold } from "./parts.tsx";
import { AddStimulus } from "./stimulus.tsx";

/** What a step shows, by condition. "" stands for every condition. */
export function Items({ step }: { step: Path }): ReactNode {
  const { file, problems } = useForm();
  const list = [...step, "items"];
  const items = file.entries(list);
  const conditionOf = (item: Path): string => file.text([...item, "condition"]);
  const isShownOnce = file.has([...step, "among"]) || file.text([...step, "perCondition"]) === "false";
  const conditions = new Set([
    "",
    ...(isShownOnce ? [] : idsOf(file, ["conditions"])),
    ...items.map(conditionOf),
  ]);
  return (
    <>
      <h3>Items</h3>
      <p className="muted small">
        Each item is one screen: pictures, videos, texts or tables, with the step's questions under it.
      </p>
      <Remarks remarks={problems.filter(({ key }) => key === toDotPath(list))} />
      <div className="folds">
        {[...conditions].map((condition) => (
          <ConditionItems
            key={condition}
            step={step}
            condition={condition}
            items={items.filter((item) => conditionOf(item) === condition)}
          />
        ))}
      </div>
      {items.length > 0 && (
        <div className="columns">
          <TextField
            path={[...step, "sample"]}
            label="Items shown of each condition"
            kind="number"
            placeholder="All"
            hint="Fewer than all are drawn for each participant."
          />
          <FlagField path={[...step, "shuffle"]} label="Shuffle for each participant" />
        </div>
      )}
    </>
  );
}

function ConditionItems({
  step,
  condition,
  items,
}: {
  step: Path;
  condition: string;
  items: Path[];
}): ReactNode {
  const { file, uploads, offers, contents, edit } = useForm();
  const add = (files: string[]) => (draft: typeof file) =>
    addPictures(draft, { step, condition: condition || undefined, files });
  const list = [...step, "items"];
  const shown = items.map((item) => file.text([...item, "file"]));
  const count = items.reduce((sum, item) => sum + (Number(file.text([...item, "count"])) || 1), 0);
  // Researchers often call each condition's files 1.png, 2.png and so on, which must not replace each other.
  const folder = [file.text([...step, "id"]), condition].filter(Boolean).join("/");
  const into = [
    step,
    ...file.entries(["conditions"]).filter((path) => condition && file.text([...path, "id"]) === condition),
  ];
  const inStep = new Set(file.entries(list).map((item) => file.text([...item, "file"])));
  const unused = uploads.mediaNames.filter((name) => !inStep.has(name)).toSorted(byName);
  async function addUploadedTable(from: string, places: Path[]): Promise<void> {
    const findPlaces = uploads.follow(places);
    const columns = contentOf(await contents.read(), from)?.columns ?? [];
    const [stepNow, conditionNow] = findPlaces() ?? [];
    if (!stepNow) return;
    edit((draft) => {
      // A table that is uploaded again has its entry already.
      if (draft.entries([...stepNow, "items"]).some((item) => draft.text([...item, "from"]) === from)) return;
      addTable(draft, {
        step: stepNow,
        condition: conditionNow && draft.text([...conditionNow, "id"]),
        from,
        columns,
      });
    });
  }
  return (
    <Fold
      title={condition ? `Only in ${condition}` : "In every condition"}
      gist={countOf(count, "item")}
      paths={items}
    >
      <ManyAnswers items={items} />
      {items.map((item, place) => (
        <Item key={item.join()} item={item} among={items} name={`Item ${place + 1}`} />
      ))}
      <div className="row">
        <UploadButton
          uploads={uploads}
          look="small primary"
          nameOf={({ name }) => `${folder}/${name}`}
          into={into}
          onUploaded={(files, [stepNow, conditionNow]) =>
            edit((draft) =>
              addPictures(draft, {
                step: stepNow,
                condition: conditionNow ? draft.text([...conditionNow, "id"]) : condition || undefined,
                files: files.toSorted(byName),
              }),
            )
          }
        >
          Upload pictures or videos
        </UploadButton>
        <UploadButton
          uploads={uploads}
          look="small"
          takes="tables"
          single
          nameOf={({ name }) => `${folder}/${name}`}
          into={into}
          onUploaded={([name], places) => addUploadedTable(name, places)}
        >
          Upload a CSV of items
        </UploadButton>
        {unused.length > 1 && items.length === 0 && (
          <EditButton edit={add(unused)}>Add all {unused.length} uploads</EditButton>
        )}
        <AddMenu
          label="Add this upload"
          choices={asChoices(uploads.mediaNames.filter((name) => !shown.includes(name)))}
          add={(name) => add([name])}
        />
        <AddMenu
          label="Add pictures of this policy"
          choices={asChoices(playersOf(file, offers))}
          add={(policy) => (draft) => draft.append(list, { condition: condition || undefined, policy })}
        />
        <AddStimulus
          label="Add an item"
          add={(draft, keys) => {
            draft.append(list, { condition: condition || undefined });
            addStimulus(draft, draft.entries(list).at(-1) as Path, keys);
          }}
        />
        <AddMenu
          label="Add this table's rows"
          choices={asChoices(textUploads(uploads, "table"))}
          add={(from) => (draft) =>
            addTable(draft, {
              step,
              condition: condition || undefined,
              from,
              columns: contentOf(contents.list, from)?.columns ?? [],
            })
          }
        />
        {items.length > 1 && (
          <EditButton edit={(draft) => removeShown(draft, items)} look="quiet">
            Remove all
          </EditButton>
        )}
      </div>
    </Fold>
  );
}
