import { quotedList } from "../../common/collections.ts";
import { holdsUnder, type Levels } from "../../common/factors.ts";
import { type Content, html, Markup } from "../../common/markup.ts";
import type { Strings } from "../../common/strings.ts";
import { describeWhen } from "../../flow/describe-design.ts";
import { givesFeedback } from "../../flow/screen-view.ts";
import { type Outline, outlineControl } from "../../questions/outline-control.ts";
import { isAsked, offeredBy, type Question, rightAnswerOf } from "../../questions/registry.ts";
import { describeClips } from "../../stimuli/explanation/clips.ts";
import { assetUrl } from "../../stimuli/media/asset-url.ts";
import { mergeLegends } from "../../stimuli/panels/merge-legends.ts";
import { printPanels } from "../../stimuli/panels/write-panels.ts";
import { mediaOf, readableOf, type Stimulus, viewOf } from "../../stimuli/registry.ts";
import { type Screen, sideCaptions } from "../../study/version.ts";

/** `levels` are those of one cell on this screen, and `answers` asks for the right ones. */
type Setting = { strings: Strings; levels: Levels; answers: boolean };

/** What we say about a screen, as against what participants read on it. */
export function note(...sentences: (string | number | false | undefined)[]): Content {
  const text = sentences.filter(Boolean).join(" ");
  return text && html`<p class="note" lang="en" dir="ltr">${text}</p>`;
}

export function printStimulus(stimulus: Stimulus, caption: string | undefined = stimulus.caption): Markup {
  const view = viewOf(stimulus);
  const show = (): Content => {
    const { panels } = readableOf(stimulus);
    if (view.kind === "panels" && panels && !stimulus.inQuestion) return printPanels(panels);
    if (view.kind === "prose") return new Markup(view.html);
    if (view.kind === "frames") {
      const ends = view.labels ? `, from “${view.labels[0]}” to “${view.labels[1]}”` : "";
      const frames = view.urls.map((url) => html`<img src="${url}" alt="${view.alt}">`);
      return html`<div class="frames">${frames}</div>${note(`A slider shows these ${view.urls.length} pictures one at a time${ends}.`)}`;
    }
    if (view.kind === "clips")
      return html`<img src="${assetUrl(mediaOf(stimulus)[0].hash)}" alt="${view.alt}">${note(describeClips(view), "These are some of its frames.", view.mustWatch && "It must be watched to its end.")}`;
    if (view.kind !== "video") return html`<img src="${view.url}" alt="${view.alt}">`;
    return html`<div class="video">${note("A video.", view.mustWatch && "It must be watched to its end.", view.alt ? "Its text alternative:" : "It has no text alternative.")}${view.alt}</div>`;
  };
  return html`<figure>${caption && html`<figcaption>${caption}</figcaption>`}${note(view.onRequest && `Shown once the button “${view.onRequest}” is pressed.`)}${show()}</figure>`;
}

/** That of its stimuli. The study's is printed once, apart. */
function printLegend({ stimuli, showsLegend }: Screen): Content {
  const figures = mergeLegends(stimuli.map(readableOf)).map(
    ({ caption, hash }) =>
      html`<figure><figcaption>${caption}</figcaption><img src="${assetUrl(hash)}" alt="" width="22"></figure>`,
  );
  return showsLegend && figures.length > 0 && html`<div class="stimuli legend">${figures}</div>`;
}

function printControl({ options = [], mark, pictures = [], words, remark, isBox }: Outline): Content {
  const list = options.map(
    (word, place) =>
      html`<li>${pictures[place] && html`<img src="${pictures[place]}" alt="">`}${mark}&nbsp;${word}</li>`,
  );
  return [
    list.length > 0 && html`<ul class="options">${list}</ul>`,
    words && html`<p>${words}</p>`,
    isBox ? html`<div class="box">${note(remark)}</div>` : note(remark),
  ];
}

function printKey(question: Question): Content {
  const { expected, tolerance, credit, control } = question;
  const right = outlineControl(control).wordKey?.(expected ?? "") ?? rightAnswerOf(question);
  const points =
    typeof credit === "object"
      ? Object.entries(credit)
          .map((pair) => pair.join(": "))
          .join("; ")
      : credit;
  const text = [
    expected !== undefined && `Right answer: ${right}${tolerance ? ` ± ${tolerance}` : ""}`,
    points !== undefined && `Points: ${points}`,
  ].filter(Boolean);
  return text.length > 0 && html`<p class="key">✓ ${text.join(" · ")}</p>`;
}

function printQuestion(question: Question, { strings, levels, answers }: Setting): Content {
  const { id, prompt, optional, when, pinned, control } = question;
  if (!isAsked(question)) return note(`Recorded without asking (${id}): ${prompt}.`);
  const outline = outlineControl(control);
  const rule = when && describeWhen(when, levels);
  const kept = pinned?.map((place) => offeredBy(question)[place].wording) ?? [];
  return html`<div class="question">${outline.heading && html`<h4>${outline.heading}</h4>`}
<p class="prompt">${prompt}${optional && ` ${strings.optional}`} <span class="note">(${id})</span></p>${note(
    rule && `Asked only if ${rule}.`,
    pinned &&
      `The options are shuffled for each participant${kept.length > 0 ? `, but for ${quotedList(kept)}` : ""}.`,
  )}${printControl(outline)}${answers && printKey(question)}</div>`;
}

function printFeedback(screen: Screen, { strings }: Setting): Content {
  if (!givesFeedback(screen)) return undefined;
  const isLesson = screen.purpose === "training";
  const isJudged =
    isLesson && screen.questions.some(({ expected, repeats }) => expected !== undefined && !repeats);
  return html`<div class="feedback">${note(
    "Feedback, once it is answered:",
    isJudged && `“${strings.right}” or “${strings.wrong} ${strings.rightAnswer}”`,
    screen.showsPoints && `“${strings.points}”`,
  )}${isLesson && new Markup(screen.feedbackHtml)}</div>`;
}

/** All that a participant reads on it. */
export function printScreen(screen: Screen, setting: Setting): Markup {
  const { title, stimuli, paired, sides = 0, questions } = screen;
  const captions = sideCaptions(setting.strings, paired, sides);
  const asked = questions.filter(({ when }) => holdsUnder(when, setting.levels));
  return html`<h3>${title}</h3>${new Markup(screen.html)}
<div class="stimuli">${stimuli.map((stimulus, place) => printStimulus(stimulus, captions[place]))}</div>${printLegend(screen)}
${asked.map((question) => printQuestion(question, setting))}${printFeedback(screen, setting)}`;
}
