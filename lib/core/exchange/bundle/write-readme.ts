import type { Report } from "../../report/report.ts";

export function writeReadme(
  { title, subtitle, simulated }: Report,
  { dataPath, identify }: { dataPath: string; identify: boolean },
): string {
  return `${title}
${subtitle}
${simulated ? "\nThe participants are SIMULATED: these data say nothing about people.\n" : ""}
${identify ? "The data hold recruiter ids, which IDENTIFY PEOPLE. Do not publish them." : "The data hold no column of recruiter ids."}

report.html
    The design, the flow of participants, figures and results.
${dataPath}
    One row an answer, from everyone who started. An apostrophe stands before
    text that a spreadsheet would run as a formula. If participants did anything
    with a stimulus, a table of those events lies beside it.
dataset_description.json, documentation/codebook.csv
    What the columns, conditions and questions mean (Psych-DS).
documentation/preregistration-vN.txt, documentation/screens-vN.html
    Each version's plan under AsPredicted's headings, and all of its screens.
    Both were written with this zip: neither is proof of a registration.
analysis/
    recompute.R works out the report's figures from the data, in the steps under
    steps/. It follows the design and plan in settings.csv and plan.csv and the
    types in question-types.R, and compares its figures with reported.csv.
    It needs only base R, but for the mixed model, which it passes over unless
    lme4 is installed.
    If written answers were coded, codes.csv holds each coder's own codes.
    From this folder:  Rscript analysis/recompute.R
results/
    The report's figures as SVG, and its tables as LaTeX.
materials/
    The study file, with completion codes and the return address taken out, and
    every picture and video, each named by its SHA-256. Any CSV files and
    questionnaires that the study file reads in are in files-vN/.
manifest.json
    The design, seeds, hashes, what each screen showed and asked, and the audit
    for shortcuts.
SHA256SUMS
    To see that no file has changed:  sha256sum -c SHA256SUMS
`;
}
