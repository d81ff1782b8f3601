import type { ReactNode } from "react";
import { counted } from "#lib/core/common/collections.ts";
import { CONDITION } from "#lib/core/common/factors.ts";
import { factorsOf } from "#lib/core/study/editing/edit-factors.ts";
import { measuresOf } from "#lib/core/study/editing/edit-plan.ts";
import { CONTRASTS } from "#lib/core/study/editing/plan-references.ts";
import { Contrasts } from "./contrasts.tsx";
import { DeclaredMeasures } from "./declared-measures.tsx";
import { asChoices, FlagField, SelectField, TextField, TicksField } from "./fields.tsx";
import { useForm } from "./form-context.ts";
import { Part } from "./outline.tsx";

const [PRIMARY, FAMILY, TEST, FACTORS, COVARIATES] = [
  "primary",
  "family",
  "test",
  "factors",
  "covariates",
].map((key) => ["analysis", key]);
const TESTS: [string, string][] = [
  ["parametric", "t-tests and ANOVA"],
  ["rank", "Rank tests"],
];

const UNCLEAR: [string, string][] = [
  ["incorrect", "As wrong"],
  ["omit", "Not at all"],
  ["chance", "As a blind guess"],
];
const EXCLUDE = ["analysis", "exclude"];

export function MeasuresFold(): ReactNode {
  const { file, whole } = useForm();
  const measures = measuresOf(whole);
  const factors = factorsOf(file);
  const contrasts = file.entries(CONTRASTS).length;
  const named = [
    ...file.texts(PRIMARY),
    ...file.texts(FAMILY),
    ...(contrasts > 0 ? [counted(contrasts, "contrast")] : []),
  ];
  return (
    <Part
      id="measures"
      title="Planned measures"
      gist={named.join(", ") || "None, so every result is exploratory"}
      paths={[["analysis"]]}
    >
      <div className="columns">
        <SelectField
          path={PRIMARY}
          label="Primary measure"
          choices={[["", "None"], ...asChoices(measures)]}
        />
        <SelectField path={TEST} label="Tests" choices={TESTS} usual="parametric" />
        <TextField
          path={["analysis", "alpha"]}
          label="Level of significance (α)"
          kind="number"
          placeholder="0.05"
        />
        <SelectField
          path={["analysis", "unclear"]}
          label="“I cannot tell” counts"
          choices={UNCLEAR}
          usual="incorrect"
        />
      </div>
      <TicksField path={FAMILY} label="Further confirmatory measures" choices={measures} />
      {(factors.length > 0 || file.has(FACTORS)) && (
        <TicksField
          path={FACTORS}
          label="Factors of the ANOVA, if not all"
          choices={[...factors, CONDITION]}
        />
      )}
      <TicksField path={COVARIATES} label="Covariates" choices={measures} />
      <DeclaredMeasures />
      <Contrasts />
      <h3>Whom to leave out</h3>
      <p className="muted small">Among those who finished. Results are also given with them.</p>
      <div className="columns">
        <TextField
          path={[...EXCLUDE, "failedChecks"]}
          label="Failed at least this many attention checks"
          kind="number"
          placeholder="No rule"
        />
        <TextField
          path={[...EXCLUDE, "fasterThanSeconds"]}
          label="Median seconds on a question under"
          kind="number"
          placeholder="No rule"
        />
      </div>
      <FlagField
        path={[...EXCLUDE, "sameAnswer"]}
        label="Gave one answer throughout, to five or more questions"
      />
    </Part>
  );
}
