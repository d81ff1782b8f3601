import type { ReactNode } from "react";
import { Field } from "../../ui/field.tsx";
import "./analyze.css";

const MOST_ASKED = 100;

type Props = { measures: string[]; ranges: string[]; onChange(ranges: string[]): void };

/** `ranges` are in the order of `measures`. */
export function RangeFields({ measures, ranges, onChange }: Props): ReactNode {
  return (
    <section className="card stack">
      <h2>Give each rating's range</h2>
      <p className="muted">
        The file does not state these ranges. Type each, such as “1 to 7” or “0 to 10”, and the charts will
        show the whole range and its midpoint. Leave it empty for a number that is no rating.
      </p>
      <div className="column-fields">
        {measures.slice(0, MOST_ASKED).map((measure, index) => (
          <Field
            key={measure}
            label={`Range of ${measure}`}
            value={ranges[index] ?? ""}
            onChange={({ target }) =>
              onChange(measures.map((_, other) => (other === index ? target.value : (ranges[other] ?? ""))))
            }
          />
        ))}
      </div>
    </section>
  );
}
