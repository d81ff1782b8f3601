const measuresOf = ({ measures, withoutExclusions }) => [...measures, ...(withoutExclusions?.measures ?? [])];

function cut(holder, [low, high]) {
  if (holder?.ci95) holder.ci95 = [Math.max(holder.ci95[0], low), Math.min(holder.ci95[1], high)];
}

function boundsOf({ type, points }) {
  if (type === "accuracy" || type === "unclear") return [0, 1];
  if (type === "response-time") return [0, Number.POSITIVE_INFINITY];
  return points ? [1, points] : [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];
}

function keepToPairedPeople(analysis) {
  for (const { conditions, pairs } of measuresOf(analysis)) {
    if (pairs.length !== 1 || !pairs[0].paired) continue;
    const isInBoth = ({ participant }) =>
      conditions.every(({ participants }) => participants.some((each) => each.participant === participant));
    for (const [side, summary] of conditions.entries()) {
      if (summary.n === pairs[0].summaries[side].n) continue;
      const participants = summary.participants.filter(isInBoth);
      Object.assign(summary, pairs[0].summaries[side], { participants });
      for (const point of summary.distribution ?? [])
        point.count = participants.filter(({ value }) => value === point.value).length;
    }
  }
}

function cutIntervals(analysis) {
  for (const measure of measuresOf(analysis)) {
    const [low, high] = boundsOf(measure);
    for (const summary of [...measure.conditions, ...measure.pairs.flatMap(({ summaries }) => summaries)])
      cut(summary, [low, high]);
    for (const { parametric } of measure.pairs) cut(parametric.difference, [low - high, high - low]);
    for (const { chance, test } of measure.conditions.flatMap(({ againstChance }) => againstChance ?? []))
      cut(test.difference, [-chance, 1 - chance]);
  }
  for (const { measure, whenCorrect, whenWrong, test } of analysis.confidence) {
    const [low, high] = boundsOf(analysis.measures.find(({ id }) => id === measure));
    for (const summary of [whenCorrect, whenWrong]) cut(summary, [low, high]);
    cut(test.difference, [low - high, high - low]);
  }
}

/** A row's key is its measure, conditions, test and figure. */
const reportedRows = (zip) => Object.entries(zip).find(([path]) => path.endsWith("reported.csv"))[1].rows;

/** The figures are those that the release gave in the pair's own `summaries`. */
function reportPairedPeople(zip) {
  const summaries = {
    Arrows: { n: 8, mean: 3.25, sd: 1.5811388300841898 },
    "Route, «drawn»": { n: 8, mean: 2.625, sd: 1.407885953173359, median: 2.5 },
  };
  for (const [condition, figures] of Object.entries(summaries))
    for (const [figure, value] of Object.entries(figures))
      reportedRows(zip)[`pretty / ${condition} /  / summary / ${figure}`].value = value;
}

function cutReportedIntervals(zip) {
  const rows = reportedRows(zip);
  for (const row of Object.values(rows)) {
    if (row.measure !== "accuracy" || !["low", "high"].includes(row.figure)) continue;
    const figure = (test, name) => Number(rows[`accuracy / ${row.first} /  / ${test} / ${name}`].value);
    const chance = row.second ? undefined : figure("summary", "mean") - figure(row.test, "difference");
    const [low, high] = chance === undefined ? [-1, 1] : [-chance, 1 - chance];
    row.value = Math.min(Math.max(row.value, low), high);
  }
}

/** The figures are R's, for the rows whose `analysed` is true. */
function keepToAnalysedRows(analysis) {
  analysis.flow = { started: 12, analysed: 7 };
  analysis.import = { layout: "xrl-wide", rowsRead: 15, rowsKept: 12 };
  analysis.measures = [
    {
      id: "clear",
      conditions: [
        { condition: "arrows", n: 7, mean: 33 / 7 },
        { condition: "route", n: 7, mean: 3 },
      ],
      pairs: [{ parametric: { n: 7, statistic: 1.492248010121421, p: 0.186236975022427 } }],
    },
  ];
}

/**
 * The only ways in which an output may differ from a release's: that release gave a wrong result.
 * `outputs` matches the command or request. `correct` puts the right value into what the release printed,
 * and today's output must then equal that.
 */
export const CORRECTIONS = [
  {
    version: "0.1.0",
    reason: "Means were of everyone with a value, beside a paired test of those with both.",
    outputs: /^xrl analyze .* --json/,
    correct: keepToPairedPeople,
  },
  {
    version: "0.1.0",
    reason: "The zip repeated those means.",
    outputs: /within\/export\/bundle/,
    correct: reportPairedPeople,
  },
  {
    version: "0.1.0",
    reason: "An interval passed what its measure can be, such as 100% for a share.",
    outputs: /^xrl analyze .* --json/,
    correct: cutIntervals,
  },
  {
    version: "0.1.0",
    reason: "The zip repeated those intervals.",
    outputs: /\.zip$|\/export\/bundle/,
    correct: cutReportedIntervals,
  },
  {
    version: "0.1.0",
    reason:
      "A wide export was not recognised when read back, so those whom the study left out were analysed.",
    outputs: /^xrl analyze within-wide\.csv/,
    correct: keepToAnalysedRows,
  },
  {
    version: "0.1.0",
    reason: "The three whom the plan leaves out kept their places: the cell counted 14, and the analysis 11.",
    outputs: /within\/results\/counts/,
    correct: ({ cells }) => Object.assign(cells[0], { completed: 11 }),
  },
];
