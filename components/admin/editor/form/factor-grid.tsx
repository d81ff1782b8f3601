import type { ReactNode } from "react";
import { CONDITION } from "#lib/core/common/factors.ts";
import { factorsOf, levelsOf, renameFactor } from "#lib/core/study/editing/edit-factors.ts";
import {
  addGridFactor,
  addGridLevel,
  conditionsAt,
  crossedConditions,
  fillCell,
  gridFactors,
  gridLevels,
  removeGridFactor,
  removeGridLevel,
  renameGridLevel,
  setVaries,
  variesOf,
} from "#lib/core/study/editing/edit-grid.ts";
import { isSame } from "#lib/core/study/editing/references.ts";
import { MOST_CONDITIONS } from "#lib/core/study/file/schema.ts";
import { NameField, SelectField, TextField } from "./fields.tsx";
import { useForm } from "./form-context.ts";
import { EditButton, Entry, Removable } from "./parts.tsx";
import "./factor-grid.css";

type Levels = [factor: string, level: string][];

const VARIES: [string, string][] = [
  ["between", "Between: one level each"],
  ["within", "Within: every level each"],
];

/** Factors that only label the conditions can have more combinations than are worth drawing. */
const MOST_CELLS = 64;

export function FactorGrid(): ReactNode {
  const { file } = useForm();
  const factors = gridFactors(file);
  const room = MOST_CONDITIONS - file.entries(["conditions"]).length;
  return (
    <>
      <h3>Factors</h3>
      <p className="muted small">
        {factors.length === 0
          ? "For a crossed design, such as 2 × 2. The conditions become the first factor's levels, and a second factor splits each in two."
          : "Each cell is a condition. Removing a level or a factor removes its conditions, and the items that only they have."}
      </p>
      {factors.map((_, place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: its name changes as it is typed
        <Factor key={place} place={place} room={room} />
      ))}
      {crossedConditions(file).length <= room ? (
        <div>
          <EditButton edit={addGridFactor}>
            {factors.length > 0 ? "Cross with a factor" : "Start a grid"}
          </EditButton>
        </div>
      ) : (
        <p className="muted small">Another factor would make more than {MOST_CONDITIONS} conditions.</p>
      )}
      {factors.length > 0 && <Cells factors={factors} hasRoom={room > 0} />}
    </>
  );
}

function Factor({ place, room }: { place: number; room: number }): ReactNode {
  const { file } = useForm();
  const factor = gridFactors(file)[place];
  const levels = gridLevels(file, factor);
  const varies = variesOf(file, factor);
  const irregular: [string, string][] = VARIES.some(([value]) => value === varies)
    ? []
    : [[varies, "As the groups say"]];
  const at = (key: string | number): (string | number)[] => ["conditions", "grid", place, key];
  return (
    <Entry name={`Grid factor ${place + 1}`} onRemove={(draft) => removeGridFactor(draft, factor)}>
      <div className="columns">
        <NameField
          path={at("name")}
          label="Factor's name"
          text={factor}
          taken={[CONDITION, ...factorsOf(file).filter((other) => other !== factor)]}
          write={(draft, name) => renameFactor(draft, gridFactors(draft)[place], name)}
        />
        <SelectField
          path={at("varies")}
          label="Participants see"
          text={varies}
          choices={[...VARIES, ...irregular]}
          write={(draft, to) => setVaries(draft, factor, to)}
        />
      </div>
      <div className="columns levels">
        {[...levels.keys()].map((index) => (
          <Removable
            key={index}
            name={`level ${index + 1}`}
            onRemove={
              levels.length > 2 ? (draft) => removeGridLevel(draft, factor, levels[index]) : undefined
            }
          >
            <TextField
              path={at(index)}
              label={`Level ${index + 1}`}
              text={levels[index]}
              refuse={(to) =>
                to === "" ||
                (!isSame(to, levels[index]) && levelsOf(file, factor).some((other) => isSame(other, to)))
                  ? "Each level needs a name of its own."
                  : undefined
              }
              write={(draft, to) => renameGridLevel(draft, factor, gridLevels(draft, factor)[index], to)}
            />
          </Removable>
        ))}
      </div>
      {conditionsAt(file, [[factor, levels.at(-1) ?? ""]]).length <= room && (
        <div>
          <EditButton edit={(draft) => addGridLevel(draft, factor)}>Add a level</EditButton>
        </div>
      )}
    </Entry>
  );
}

/** The last of several factors runs across, and the others down. */
function Cells({ factors, hasRoom }: { factors: string[]; hasRoom: boolean }): ReactNode {
  const { file } = useForm();
  const sizes = factors.map((factor) => gridLevels(file, factor).length);
  if (sizes.reduce((product, size) => product * Math.max(size, 1)) > MOST_CELLS) return null;
  const cross = (some: string[]): Levels[] =>
    some.reduce<Levels[]>(
      (rows, factor) =>
        rows.flatMap((row) => gridLevels(file, factor).map((level): Levels => [...row, [factor, level]])),
      [[]],
    );
  const down = Math.max(factors.length - 1, 1);
  const [rows, columns] = [cross(factors.slice(0, down)), cross(factors.slice(down))];
  const words = (levels: Levels): string => levels.map(([, level]) => level).join(", ");
  const cell = (levels: Levels): ReactNode => {
    const ids = conditionsAt(file, levels).map((condition) => file.text([...condition, "id"]));
    if (ids.length > 0 || !hasRoom) return ids.join(", ") || "Empty";
    return (
      <EditButton edit={(draft) => fillCell(draft, levels)} look="quiet">
        Fill<span className="visually-hidden"> the cell {words(levels)}</span>
      </EditButton>
    );
  };
  return (
    <table className="factor-grid small">
      <caption>Cells: {sizes.join(" × ")}</caption>
      <thead>
        <tr>
          <th scope="col">{factors.slice(0, down).join(", ")}</th>
          {columns.map((column) => (
            <th key={words(column)} scope="col">
              {column[0]?.join(": ") ?? "Condition"}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.join()}>
            <th scope="row">{words(row)}</th>
            {columns.map((column) => (
              <td key={words(column)}>{cell([...row, ...column])}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
