import type { ReactNode } from "react";
import { counted } from "#lib/core/common/collections.ts";
import { CONDITION } from "#lib/core/common/factors.ts";
import { factorsOf } from "#lib/core/study/editing/edit-factors.ts";
import { measuresOf } from "#lib/core/study/editing/edit-plan.ts";
import { CONTRASTS, DECLARED } from "#lib/core/study/editing/plan-references.ts";
import { Contrasts } from "./contrasts.tsx";
import { DeclaredMeasures } from "./declared-measures.tsx";
import { asChoices, SelectField, TicksField } from "./fields.tsx";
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

/** The part of the analysis plan that names questions and levels, and so changes when they do. */
export function MeasuresFold(): ReactNode {
  const { file } = useForm();
  const measures = measuresOf(file);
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
      paths={[PRIMARY, FAMILY, TEST, FACTORS, COVARIATES, DECLARED, CONTRASTS]}
    >
      <div className="columns">
        <SelectField
          path={PRIMARY}
          label="Primary measure"
          choices={[["", "None"], ...asChoices(measures)]}
          hint="Exclusion rules and α are under Whole file."
        />
        <SelectField path={TEST} label="Tests" choices={TESTS} usual="parametric" />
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
    </Part>
  );
}
