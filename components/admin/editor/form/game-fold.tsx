import type { ReactNode } from "react";
import { SelectField, TextField } from "./fields.tsx";
import { useForm } from "./form-context.ts";
import { Part } from "./outline.tsx";
import { TextsField } from "./texts-field.tsx";

export function GameFold(): ReactNode {
  const { file, offers } = useForm();
  const game = offers.games.find(({ name }) => name === file.text(["game"]).toLowerCase());
  return (
    <Part
      id="game"
      title="Game and seed"
      gist={game?.title ?? "No built-in game"}
      paths={[["game"], ["seed"], ["legend"]]}
    >
      <div className="columns">
        <SelectField
          path={["game"]}
          label="Built-in game"
          choices={[["", "None"], ...offers.games.map(({ name, title }): [string, string] => [name, title])]}
          hint="Steps can show explanations of its policies."
          write={(draft, name) => {
            draft.remove(["legend"]);
            if (name === "") draft.remove(["game"]);
            else draft.set(["game"], name);
          }}
        />
        <TextField
          path={["seed"]}
          label="Seed"
          kind="number"
          placeholder="1"
          hint="One seed gives the same generated stimuli."
        />
      </div>
      <TextsField
        list={["legend"]}
        label="The game's legend"
        noun="Caption"
        usual={game ? offers.legends[game.name] : []}
      />
    </Part>
  );
}
