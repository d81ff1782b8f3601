import { counted, quotedList } from "../../common/collections.ts";
import { holdsUnder, type Levels } from "../../common/factors.ts";
import { groupBy } from "../../common/group-by.ts";
import { type Content, html, Markup } from "../../common/markup.ts";
import { describeDesign, describeWhen } from "../../flow/describe-design.ts";
import { guideTitle, wordingOf } from "../../flow/views.ts";
import { followsSides } from "../../questions/registry.ts";
import { describeAllocation } from "../../report/describe-methods.ts";
import { writeHead } from "../../report/write-head.ts";
import { SOFTWARE } from "../../report/write-html.ts";
import { contentOf, readableOf } from "../../stimuli/registry.ts";
import { labelsOf, levelsOn, screensFor } from "../../study/design.ts";
import { type EndingName, endingsSchema } from "../../study/file/endings.ts";
import { isPerCondition, type Step } from "../../study/file/steps.ts";
import { baseItemOf, type Screen, type Version } from "../../study/version.ts";
import { withoutCodes } from "../bundle/redact.ts";
import { note, printScreen, printStimulus } from "./print-screen.ts";
import { SCREENS_STYLE } from "./screens-style.ts";

const SCREENS_FORMAT = "xrl-screens/1";

/** `codes` are those of every version. `answers` marks the right ones. */
type Options = { contentHash: string; publishedAt: Date; codes: string[]; answers: boolean };

const and = new Intl.ListFormat("en");

function card({ definition }: Version, about: Content, page: Content): Markup {
  return html`<article>${about}<div class="page" lang="${definition.language}" dir="${definition.direction}">${page}</div></article>\n`;
}

function section(heading: string, ...contents: Content[]): Markup {
  return html`<section><h2>${heading}</h2>\n${contents}</section>\n`;
}

function describeStep(step: Step, { definition }: Version): Content {
  const { purpose, shuffle, sample, counterbalance, among, tries, instructions, stages, citation } = step;
  const isRepeated =
    isPerCondition(step) && definition.design.type !== "between" && definition.conditions.length > 1;
  return note(
    purpose === "training" && "Training.",
    purpose === "attention" && "An attention check, which is scored without telling.",
    purpose === "comprehension" &&
      `A comprehension check: the study ends if it is not passed in ${tries} ${tries === 1 ? "try" : "tries"}.`,
    isRepeated && "It is repeated for each of a participant's conditions.",
    counterbalance && "A participant meets each item in only one condition, which rotates over participants.",
    sample &&
      `Each participant gets a random sample of ${counted(sample, "item")}${isRepeated ? " in each condition" : ""}.`,
    shuffle && "The order of the items is shuffled for each participant.",
    among && `It comes at a random place among the screens of “${among}”.`,
    stages && "An item unfolds in stages, and each is locked before the next is shown.",
    instructions && "It can be read again on later screens.",
    citation && `Source: ${citation}`,
  );
}

function describeRules(screen: Screen, levels: Levels, changesSides: boolean): string {
  const { when, screenOut, leastTime, timeLimit, budget } = screen;
  const rule = when && describeWhen(when, levels);
  const rules = [
    rule && `Shown only if ${rule}.`,
    changesSides && "The sides stand in a random order.",
    leastTime && `It cannot be left for ${leastTime} s.`,
    timeLimit && `It ends after ${timeLimit} s.`,
    budget && `At most ${budget} may be opened.`,
    screenOut &&
      holdsUnder(screenOut, levels) &&
      `The study ends here if ${describeWhen(screenOut, levels) || "they come this far"}.`,
  ];
  return rules.filter(Boolean).join(" ");
}

/** One item's screens in every cell and condition. Those that are alike stand once. */
function printItem(
  version: Version,
  step: Step,
  screens: Screen[],
  { name, answers }: { name: string; answers: boolean },
): Content {
  const { definition, design } = version;
  const { strings } = wordingOf(version);
  const changesSides = screens.some(
    ({ paired, sides, questions }) => sides || (paired && questions.some(followsSides)),
  );
  const placeOf = ({ stage }: Screen): number => step.stages?.findIndex(({ id }) => id === stage) ?? 0;
  const met = design.cells.flatMap((cell) =>
    screensFor(definition, cell.conditions, screens).map((screen) => {
      const levels = levelsOn(screen, definition, cell.conditions);
      const page = printScreen(screen, { strings, levels, answers });
      return { cell: cell.id, screen, page, rules: describeRules(screen, levels, changesSides) };
    }),
  );
  met.sort((a, b) => placeOf(a.screen) - placeOf(b.screen));
  return [
    ...groupBy(met, ({ screen, page, rules }) => `${screen.stage} ${rules} ${page.source}`).values(),
  ].map((alike) => {
    const [{ screen, page, rules }] = alike;
    const among = (noun: string, ids: string[], all: number): string | false => {
      const { size } = new Set(ids);
      return (
        all > 1 &&
        size > 0 &&
        (size === all
          ? `Every ${noun.toLowerCase()}.`
          : `${noun}${size > 1 ? "s" : ""} ${and.format(new Set(ids))}.`)
      );
    };
    const about = note(
      name,
      screen.stage && `Stage “${screen.stage}”.`,
      among(
        "Cell",
        alike.map(({ cell }) => cell),
        design.cells.length,
      ),
      definition.design.type !== "between" &&
        among(
          "Condition",
          alike.flatMap((each) => each.screen.condition ?? []),
          definition.conditions.length,
        ),
      rules,
      screen.showsLegend &&
        version.legend.length > 0 &&
        !screen.stimuli.some((each) => readableOf(each).legend) &&
        "With the legend.",
      new Set(alike.map((each) => each.screen.stimuli.map(contentOf).join())).size > 1 &&
        "The videos differ between conditions.",
    );
    return card(version, about, page);
  });
}

function printSteps(version: Version, answers: boolean): Content {
  const byStep = groupBy(version.screens, ({ step }) => step);
  return version.definition.steps.map((step, index) => {
    // Items go by number, since a name may give the answer away.
    const items = [...groupBy(byStep.get(step.id) ?? [], baseItemOf)];
    const printed = items.map(([id, screens], place) => {
      const name =
        items.length > 1 ? `Item ${place + 1} of ${items.length}${answers ? ` (${id})` : ""}.` : "";
      return printItem(version, step, screens, { name, answers });
    });
    return section(`Step ${index + 1}: ${step.id}`, describeStep(step, version), printed);
  });
}

function printAids(version: Version): Content {
  const guides = [
    ...groupBy(
      Object.entries(version.guidesHtml).filter(([, guide]) => guide),
      ([, guide]) => guide,
    ),
  ];
  const { strings } = wordingOf(version);
  const met = version.definition.design.type === "between" ? 1 : version.definition.conditions.length;
  const cards = guides.map(([guide, own]) =>
    card(
      version,
      note(
        `The guide of ${and.format(own.map(([id]) => id))}: open the first time and in training, and at hand afterwards.`,
      ),
      html`<h3>${guideTitle(strings, met)}</h3>${new Markup(guide)}`,
    ),
  );
  if (version.legend.length > 0) {
    const entries = version.legend.map((entry) => printStimulus(entry));
    cards.push(
      card(version, undefined, html`<h3>${strings.legend}</h3><div class="stimuli legend">${entries}</div>`),
    );
  }
  return cards.length > 0 && section("At hand on the screens", cards);
}

function printEndings(version: Version): Content {
  const { endings, recruitment } = version.definition;
  const { strings } = wordingOf(version);
  return (Object.keys(endings) as EndingName[]).map((name) => {
    const ending = endings[name];
    const code = "code" in ending ? ending.code : undefined;
    const about = note(
      name === "screenedOut" ? "The participant was screened out." : endingsSchema.shape[name].description,
      (code || name === "completed") && "A code is shown, which is left out here.",
    );
    const bonus = name === "completed" && recruitment.bonus && html`<p>${strings.bonus}</p>`;
    const clean = (text: string): string => withoutCodes(text, code ? [code] : [], { plainToo: true });
    return card(
      version,
      about,
      html`<h3>${clean(ending.title)}</h3>${new Markup(clean(version.endingsHtml[name]))}${bonus}`,
    );
  });
}

/** Every screen of every cell as one page to print. Its pictures are still addresses. */
export function writeScreens(
  version: Version,
  { contentHash, publishedAt, codes, answers }: Options,
): string {
  const { definition, studyId, number, design } = version;
  const { strings } = wordingOf(version);
  const { overview, cells } = describeDesign(version);
  const labels = new Set(design.cells.flatMap(({ arms }) => Object.values(labelsOf(definition, arms[0]))));
  const consent = html`<h3>${strings.consentTitle}</h3>${new Markup(version.consentHtml)}<p><span class="button">${strings.agree}</span><span class="button">${strings.decline}</span></p>`;
  const withdrawal = html`<h3>${strings.withdraw}</h3><p>${strings.withdrawWarning}</p><p><span class="button">${strings.withdrawConfirm}</span><span class="button">${strings.withdrawCancel}</span></p>`;
  const sections = [
    section(
      "Design",
      html`<p>${[...overview, ...describeAllocation(version)].join(" ")}</p><ul>${cells.map(({ summary }) => html`<li>${summary}</li>`)}</ul>`,
      note(
        "Notes in italics, such as this, are not shown to participants, and nor are the names of steps, cells and conditions.",
        "A screen that cells share stands once.",
        `Words in braces are filled in: {label} is what the condition is called, such as ${quotedList([...labels].slice(0, 1))}.`,
        !answers && "Right answers are not marked, though feedback and instructions may tell some.",
      ),
    ),
    section(
      "Consent",
      card(version, undefined, consent),
      card(version, note("From a link at the foot of each screen."), withdrawal),
    ),
    printAids(version),
    printSteps(version, answers),
    section("Endings", printEndings(version)),
  ];
  const body = withoutCodes(html`${sections}`.source, codes, { returnUrl: definition.recruitment.returnUrl });
  const head = writeHead({
    title: `${definition.title}: every screen`,
    style: SCREENS_STYLE,
    generator: `${SOFTWARE}, ${SCREENS_FORMAT}`,
    hasPictures: true,
  });
  return html`${head}
<body>
<header>
<h1>${definition.title}</h1>
${note(`Every screen of the study ${studyId}, version ${number}, published on ${publishedAt.toISOString().slice(0, 10)}. SHA-256: ${contentHash}`)}
${answers && html`<p class="warning">The right answers are marked. Keep this file from participants.</p>`}
</header>
<main>
${new Markup(body)}</main>
</body>
</html>
`.source;
}
