import type { ReactNode } from "react";
import type { Path } from "#lib/core/common/problem.ts";
import { TextField } from "./fields.tsx";
import { useForm } from "./form-context.ts";
import { Group } from "./parts.tsx";

/** A list that the file gives whole or not at all. An empty field stands for its `usual` text. */
export function TextsField(props: { list: Path; label: string; noun: string; usual: string[] }): ReactNode {
  const { list, label, noun, usual } = props;
  const { file } = useForm();
  const places = Array.from(
    { length: Math.max(usual.length, file.entries(list).length) },
    (_, place) => place,
  );
  if (places.length === 0) return null;
  return (
    <Group label={label} path={list}>
      <div className="columns">
        {places.map((place) => (
          <TextField
            key={place}
            path={[...list, place]}
            label={`${noun} ${place + 1}`}
            placeholder={usual[place]}
            write={(draft, text) => {
              const texts = places
                .map((each) => (each === place ? text : draft.text([...list, each])) || usual[each])
                .filter(Boolean);
              if (texts.every((each, index) => each === usual[index])) draft.clear(list);
              else draft.set(list, texts);
            }}
          />
        ))}
      </div>
    </Group>
  );
}
