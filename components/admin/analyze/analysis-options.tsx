import type { ReactNode } from "react";
import { Select } from "../../ui/select.tsx";

export const DEFAULT_OPTIONS = { keepDuplicates: "false", test: "parametric", unclear: "incorrect" };
export type Options = typeof DEFAULT_OPTIONS;

type Props = { options: Options; onChange(options: Options): void };

export function AnalysisOptions({ options, onChange }: Props): ReactNode {
  return (
    <>
      <div className="grid">
        <Select
          label="Tests"
          value={options.test}
          onChange={({ target }) => onChange({ ...options, test: target.value })}
        >
          <option value="parametric">t-tests and ANOVA</option>
          <option value="rank">Rank tests, such as Mann-Whitney</option>
        </Select>
        <Select
          label="“Cannot tell” counts"
          value={options.unclear}
          onChange={({ target }) => onChange({ ...options, unclear: target.value })}
        >
          <option value="incorrect">As wrong</option>
          <option value="omit">Not at all</option>
          <option value="chance">As a blind guess</option>
        </Select>
      </div>
      <label>
        <input
          type="checkbox"
          checked={options.keepDuplicates === "false"}
          onChange={({ target }) => onChange({ ...options, keepDuplicates: String(!target.checked) })}
        />{" "}
        Set aside repeated submissions: identical in full, and within 30 seconds
      </label>
    </>
  );
}
