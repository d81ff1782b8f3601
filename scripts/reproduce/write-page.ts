import type { Picture } from "#explainers/core/picture.ts";
import { html, type Markup } from "#lib/core/common/markup.ts";
import { REPORT_STYLE } from "#lib/core/report/report-style.ts";
import { writeHead } from "#lib/core/report/write-head.ts";
import manifest from "../../package.json" with { type: "json" };
import { FIGURES } from "./figures.ts";
import type { Reproduction } from "./reproduce.ts";
import type { Finding, Panel, Table } from "./section.ts";
import { tally } from "./words.ts";

const STYLE = `${REPORT_STYLE}
body { max-width: 76rem; }
p { max-width: 52rem; }
.panels { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 30rem), 1fr)); gap: 1.25rem 2rem; margin: 1.25rem 0; }
.panels.three { grid-template-columns: repeat(auto-fill, minmax(min(100%, 22rem), 1fr)); gap: 1.25rem; }
figure { margin: 0; }
figure img { display: block; width: 100%; height: auto; }
code { display: block; color: #556170; font-size: 0.6875rem; user-select: all; }
code span { white-space: nowrap; }
.legend { display: flex; flex-wrap: wrap; gap: 0.3rem 1.1rem; padding: 0; font: 0.8125rem system-ui, sans-serif; }
.legend li { display: flex; align-items: center; gap: 0.4rem; }
.scroll { max-width: 60rem; margin: 1.25rem 0; }
caption { padding-bottom: 0.3rem; font-weight: 700; text-align: start; }
.numbers td { white-space: nowrap; }
.findings { font-size: 0.875rem; }
.findings tbody tr + tr { border-top: 1px solid #dce1e7; }
.findings tbody th { width: 40%; }
.differs { color: #9a3b00; font-weight: 700; }
@media screen and (max-width: 36rem) {
  /* Boards stay legible, and the scrolling begins at the targets. */
  .strip { overflow-x: auto; direction: rtl; }
  .strip img { min-width: 34rem; }
  .numbers :is(th, td) { min-width: 2.5rem; padding-inline: 0.2rem; }
  .findings thead { display: none; }
  .findings tbody :is(tr, th, td) { display: block; width: auto; }
  .findings tbody tr { padding-block: 0.5rem; }
  .findings tbody :is(th, td) { padding: 0.1rem 0; }
  .findings tbody th::before { content: "Paper: "; color: #556170; }
  .findings th + td::before { content: "Here: "; color: #556170; }
  .findings td:last-child { font-weight: 700; }
}
`;

/** Only rows of boards are wider. */
const WIDEST_CHART = 600;

/** As an image, so that one picture's ids cannot meet another's. */
function image({ svg, width, height }: Picture, alt: string): Markup {
  const source = `data:image/svg+xml;base64,${Buffer.from(svg).toString("base64")}`;
  return html`<img src="${source}" width="${width}" height="${height}" alt="${alt}">`;
}

function writePanel({ title, picture, command }: Panel): Markup {
  const drawn = image(picture, picture.description);
  return html`<figure><figcaption class="number"><b>${title}</b></figcaption>
${picture.width > WIDEST_CHART ? html`<div class="strip" tabindex="0">${drawn}</div>` : drawn}${command && html`<code>${command.split(/ (?=--)/).map((part, index) => html`${index > 0 && " "}<span>${part}</span>`)}</code>`}</figure>\n`;
}

function writeTable({ caption, columns, rows }: Table, kind: string): Markup {
  const body = rows.map(([heading, ...cells]) => {
    const data = cells.map((cell) =>
      cell === "Differs" ? html`<td class="differs">${cell}</td>` : html`<td>${cell}</td>`,
    );
    return html`<tr><th scope="row">${heading}</th>${data}</tr>\n`;
  });
  return html`<div class="scroll" tabindex="0"><table class="${kind}"><caption>${caption}</caption>
<thead><tr>${columns.map((column) => html`<th scope="col">${column}</th>`)}</tr></thead>
<tbody>${body}</tbody></table></div>\n`;
}

function writeFindings(findings: readonly Finding[]): Markup {
  const rows = findings.map(({ paper, here, agrees }) => [
    paper,
    here,
    agrees === undefined ? "Unclear" : agrees ? "Agrees" : "Differs",
  ]);
  return writeTable(
    { caption: "The paper and this run", columns: ["The paper", "Here", "Verdict"], rows },
    "findings",
  );
}

function writeSection(section: Reproduction["sections"][number]): Markup {
  const { name, method, legend, panels, tables = [], findings, differences } = section;
  return html`<section><h2 id="${name}">${FIGURES[name].title}</h2>
<p>${method}</p>
${legend && html`<ul class="legend">${legend.map((entry) => html`<li>${image(entry, "")}${entry.description}</li>`)}</ul>`}
${panels.length > 0 && html`<div class="panels${panels.length === 3 && " three"}">${panels.map(writePanel)}</div>`}
${tables.map((table) => writeTable(table, "numbers"))}
${writeFindings(findings)}
<p><b>How ours differs.</b> ${differences}</p>
</section>\n`;
}

export function countAgreement({ sections }: Pick<Reproduction, "sections">): string {
  return tally(
    sections.flatMap(({ findings }) => findings),
    ({ agrees }) => agrees === true,
  ).words;
}

/** One file with no script, which fetches nothing. */
export function writePage({ seed, starts, sections }: Reproduction): string {
  const head = writeHead({ title: "The SSX paper, reproduced", style: STYLE, hasPictures: true });
  return html`${head}
<body>
<header>
<h1>The SSX paper, reproduced</h1>
<p class="about">Computed by ${manifest.name} ${manifest.version}: xrl reproduce --seed ${seed} --starts ${starts}</p>
<p>Results of Luss, Dhurandhar and Liu, <i>Local Explanations for Reinforcement Learning</i> (AAAI 2023), computed afresh.
The code, the agents and the maze are ours, not the authors', so numbers differ. This run agrees with
<b>${countAgreement({ sections })}</b> statements of the paper that it checks. A verdict compares counts or means by a
fixed rule, mostly whether a thing holds in over half the cases; it is not a statistical test. It is “unclear” where
a mean in table 1 or 2 lies within two standard errors of the distance that it should exceed or stay under.</p>
<p>On Door-Key, minipacman and Pong, SSX runs with our defaults: it prunes unlikely actions, and adds a local goal that the
paper does not have. Figures 2 and 3 each have a last statement that checks the paper's own settings.</p>
<p>The pictures are those that a study's participants would see, so they say “group” for a meta-state and “target” for a
strategic state. Figures 4 and 9 are answers from people, and only running the study can reproduce them.</p>
<nav aria-label="Sections">${sections.map(({ name }) => html`<a href="#${name}">${FIGURES[name].title}</a>`)}</nav>
</header>
<main>
${sections.map(writeSection)}
</main>
</body>
</html>
`.source;
}
