import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { stringify } from "csv-stringify/sync";
import { seededRandom } from "#explainers/math/random.ts";
import type { Results } from "#lib/api/analyze.ts";
import type { ResponseRow } from "#lib/core/analysis/response-row.ts";
import { LONG_HEADER, rowToCells } from "#lib/core/exchange/long-format.ts";
import { missingReferences } from "../setup/programs.js";
import { projectRoot } from "../setup/project-root.js";

const PARTICIPANTS = 4800;
const QUESTIONS = 20;
/** How many items each participant's questions are drawn from. */
const POOLS = { "the same 20 items for all": 20, "20 items drawn from 60": 60 };

/** The paper's design: ten questions and four ratings in each of two conditions. */
function simulate(pool: number): ResponseRow[] {
  const random = seededRandom("analysis", pool);
  const eases = Array.from({ length: pool }, () => 0.3 * random.next());
  const rows: ResponseRow[] = [];
  for (let person = 0; person < PARTICIPANTS; person++) {
    const skill = 0.3 * random.next();
    const drawn = [0, 1].map((side) =>
      random.shuffled([...eases.keys()].filter((item) => item % 2 === side)),
    );
    for (let position = 0; position < QUESTIONS + 8; position++) {
      const side = position % 2;
      const item = drawn[side][position >> 1];
      const right = random.next() < 0.25 + skill + 0.1 * side + (eases[item] ?? 0);
      const question: Pick<ResponseRow, "item" | "measure" | "expected" | "answer" | "type"> =
        position < QUESTIONS
          ? {
              item: `i${item}`,
              measure: "intent",
              expected: "Eat",
              answer: right ? "Eat" : random.pick(["Hunt", "Unclear"]),
              type: "choice",
            }
          : {
              item: `ratings-${side}`,
              measure: `rating-${position >> 1}`,
              expected: "",
              answer: String(1 + random.below(5)),
              type: "likert",
            };
      rows.push({
        participant: `p${person}`,
        condition: `c${side}`,
        position,
        kind: "simulated",
        unsure: "Unclear",
        chance: 0.5,
        responseMs: random.below(9000),
        ...question,
      });
    }
  }
  return rows;
}

/** `figures` are the effect, its standard error, and the deviations of participants and of items. */
type Timed = { seconds: number; cpuSeconds: number; figures: number[] };

function run(command: string, args: string[]): { stdout: string; stderr: string } {
  const ended = spawnSync(command, args, { encoding: "utf8", maxBuffer: 1e9 });
  if (ended.status !== 0) throw new Error(`${command} failed: ${ended.stderr}`);
  return ended;
}

const TELL_CPU_TIME = `data:text/javascript,process.on("exit", () => console.error(JSON.stringify(process.cpuUsage())))`;

/** From the start of Node to its end. */
function timeCommand(file: string): Timed {
  const began = performance.now();
  const xrl = ["--import", TELL_CPU_TIME, join(projectRoot, "dist/scripts/cli/main.js")];
  const { stdout, stderr } = run(process.execPath, [...xrl, "analyze", file, "--json"]);
  const seconds = (performance.now() - began) / 1000;
  const { user, system } = JSON.parse(stderr.trim().split("\n").at(-1) ?? "");
  const { mixedModel: model }: Results = JSON.parse(stdout);
  if (!model?.ok) throw new Error("The model was not fitted.");
  const { logOdds, standardError } = model.terms[1];
  const figures = [logOdds, standardError, model.participantSd, model.itemSd];
  return { seconds, cpuSeconds: (user + system) / 1e6, figures };
}

const FIT_IN_R = `
  library(lme4)
  answers <- subset(read.csv(commandArgs(TRUE)), expected != "")
  answers$correct <- answers$answer == answers$expected
  took <- system.time(fit <- glmer(correct ~ condition + (1|participant) + (1|item), answers, binomial))
  cat(took[3], took[1] + took[2], coef(summary(fit))[2, 1:2], sapply(VarCorr(fit), attr, "stddev"))`;

/** Only the call of `glmer`, with its defaults. */
function timeLme4(file: string): Timed {
  const [seconds, cpuSeconds, ...figures] = run("Rscript", ["-e", FIT_IN_R, file])
    .stdout.split(" ")
    .map(Number);
  return { seconds, cpuSeconds, figures };
}

function compare(file: string, hasLme4: boolean): Record<string, number> {
  const [ours] = [0, 1, 2].map(() => timeCommand(file)).sort((a, b) => a.seconds - b.seconds);
  const own = { "xrl analyze (s)": ours.seconds, "xrl analyze (CPU s)": ours.cpuSeconds };
  if (!hasLme4) return own;
  const theirs = timeLme4(file);
  const apart = Math.max(
    ...ours.figures.map((figure, place) => Math.abs(figure / theirs.figures[place] - 1)),
  );
  if (!(apart < 0.02)) process.exitCode = 1;
  return {
    ...own,
    "lme4's fit (s)": theirs.seconds,
    "lme4's fit (CPU s)": theirs.cpuSeconds,
    "times as fast": theirs.seconds / ours.seconds,
    "times as fast, by CPU time": theirs.cpuSeconds / ours.cpuSeconds,
    "largest difference (%)": 100 * apart,
  };
}

const hasLme4 = !missingReferences().includes("r-cran-lme4");
console.log(
  `${PARTICIPANTS} simulated participants of 28 answers.${hasLme4 ? "" : " Install R and lme4 to compare."}`,
);
const folder = mkdtempSync(join(tmpdir(), "xrl-bench-"));
try {
  for (const [name, pool] of Object.entries(POOLS)) {
    const file = join(folder, `${pool}.csv`);
    writeFileSync(file, stringify([LONG_HEADER, ...simulate(pool).map(rowToCells)]));
    console.log(`With ${name}`);
    for (const [figure, value] of Object.entries(compare(file, hasLme4)))
      console.log(`  ${figure}: ${value.toPrecision(3)}`);
  }
} finally {
  rmSync(folder, { recursive: true });
}
