import { DEFAULT_STRINGS } from "../common/strings.ts";
import { viewOf } from "../stimuli/registry.ts";
import { escapeHtml } from "../stimuli/render-markdown.ts";
import type { EndingName } from "../study/file/endings.ts";
import type { Recruitment } from "../study/file/recruitment.ts";
import type { Screen, Version } from "../study/version.ts";
import type { Course, Stored } from "./course.ts";
import { formatIn, readMoney } from "./money.ts";
import type { Bearer } from "./participant.ts";
import type { EndingView, VisitView, Wording } from "./protocol.ts";
import { type Identity, wayBack } from "./recruiters.ts";
import { allScreens, guidedIn, htmlWithLabel, withLabel } from "./screen-view.ts";

export function wordingOf({ definition }: Version): Wording {
  const { title, language, direction, strings } = definition;
  // A version holds only the strings that there were when it was published.
  return { title, language, direction, strings: { ...DEFAULT_STRINGS, ...strings } };
}

export function consentView(version: Version): VisitView {
  return { stage: "consent", wording: wordingOf(version), version: version.id, html: version.consentHtml };
}

export function endingView(
  version: Version,
  name: EndingName,
  { identity, bearer }: { identity?: Identity; bearer?: Bearer } = {},
): VisitView {
  const { endings, recruitment } = version.definition;
  // Withdrawing concerns the answers, and takes nothing away that was earned before.
  const reached = bearer?.completionCode ? "completed" : (bearer?.earlierOutcome ?? name);
  const ending = endings[reached];
  const studyCode = "code" in ending ? ending.code : undefined;
  const code = reached === "completed" ? (bearer?.completionCode ?? undefined) : studyCode;
  return viewOfEnding(version, name, {
    html:
      version.endingsHtml[name] +
      (reached === "completed" && bearer?.bonus ? tellBonus(version, bearer.bonus) : ""),
    code,
    wayBack:
      identity &&
      wayBackView(recruitment, {
        identity,
        code,
        reached,
        mayLeadBack: bearer !== undefined && name !== "withdrawn",
      }),
    mayWithdraw: name !== "withdrawn" && bearer?.mayWithdraw === true,
  });
}

function tellBonus({ definition: { strings, language } }: Version, bonus: string): string {
  const { amount, currency } = readMoney(bonus);
  const written = formatIn(language, Number(amount), { style: "currency", currency });
  return `<p><strong>${escapeHtml(strings.bonus.replaceAll("{amount}", () => written))}</strong></p>`;
}

/**
 * For someone who was deleted, or whose link does not say who they are. They may be owed pay or not, so the way back
 * carries no code, and does not ask them to give up their submission.
 */
export function refusalView(version: Version, name: "closed" | "badLink" | "acceptFirst"): VisitView {
  const way = wayBack(version.definition.recruitment, { identity: { parameters: {} }, hasFinished: false });
  return viewOfEnding(version, name, {
    wayBack: way && { recruiter: way.recruiter, url: way.url },
    mayWithdraw: false,
  });
}

function viewOfEnding(
  version: Version,
  name: EndingName,
  own: Omit<EndingView, "title" | "html"> & { html?: string },
): VisitView {
  const ending = { title: version.definition.endings[name].title, html: version.endingsHtml[name], ...own };
  return { stage: "ending", wording: wordingOf(version), ending };
}

function wayBackView(
  recruitment: Recruitment,
  {
    identity,
    code,
    reached,
    mayLeadBack,
  }: { identity: Identity; code?: string; reached: EndingName; mayLeadBack: boolean },
): EndingView["wayBack"] {
  const { source, returnAfterSeconds } = recruitment;
  // MTurk takes back any finished work, for the researcher to judge. Elsewhere the way back may itself be the credit.
  const hasFinished = reached === "completed" || (reached === "failedAttention" && source === "mturk");
  const found = wayBack(recruitment, { identity, code, hasFinished });
  if (!found) return undefined;
  const { isBare, ...way } = found;
  if (!isBare) return { ...way, afterSeconds: mayLeadBack ? returnAfterSeconds : undefined };
  // Work that was finished is for the researcher to judge, and returning it would forfeit the pay.
  return {
    ...way,
    asksToReturn: source === "prolific" && code === undefined && reached !== "failedAttention",
  };
}

/** How many tries a comprehension check allows. */
export function triesAt({ definition }: Version, screen: Screen): number {
  return definition.steps.find(({ id }) => id === screen.step)?.tries ?? 1;
}

/** Someone who meets one condition has not been told of types. A study that has reworded only `guide` keeps its words. */
export function guideTitle({ guide, onlyGuide }: Wording["strings"], conditions: number): string {
  const wouldMixLanguages = guide !== DEFAULT_STRINGS.guide && onlyGuide === DEFAULT_STRINGS.onlyGuide;
  return conditions > 1 || wouldMixLanguages ? guide : onlyGuide;
}

/** The screens of someone who is under way, who has made `failedTries` at the one in progress. */
export function sessionView(
  course: Course<Version>,
  { progress, mayWithdraw }: Pick<Bearer, "progress" | "mayWithdraw">,
  { failedTries, answers }: { failedTries: number; answers: Stored[] },
): VisitView {
  const { version, assignment } = course;
  const wording = wordingOf(version);
  const title = guideTitle(wording.strings, Object.keys(assignment.labels).length);
  return {
    stage: "screens",
    wording,
    screens: allScreens(course, { progress, answers }),
    guides: guidedIn(course).map((condition) => {
      const label = assignment.labels[condition];
      return {
        label,
        title: withLabel(title, label),
        html: htmlWithLabel(version.guidesHtml[condition], label),
      };
    }),
    legend: version.legend.map(viewOf),
    progress,
    failedTries,
    triesLeft: failedTries > 0 ? triesAt(version, course.screen(progress)) - failedTries : undefined,
    mayWithdraw,
  };
}
