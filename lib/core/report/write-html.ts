import { standaloneSvg } from "#explainers/drawing/svg.ts";
import manifest from "../../../package.json" with { type: "json" };
import { type Content, html, Markup } from "../common/markup.ts";
import { drawFigure, SIMULATED_MARK } from "./figures/draw-figure.ts";
import { withItalicSymbols } from "./italic-symbols.ts";
import { LATEX_PREAMBLE, latexTable } from "./latex.ts";
import { type Block, REPORT_FORMAT, type Report, type Table } from "./report.ts";
import { REPORT_STYLE } from "./report-style.ts";
import { writeHead } from "./write-head.ts";

export const SOFTWARE = `${manifest.name} ${manifest.version}`;

/** A longer table may break across printed pages. */
const MOST_UNBROKEN_ROWS = 20;

/** One file with no script, which fetches nothing. */
export function writeHtml({ title, subtitle, madeAt, simulated, warnings, sections }: Report): string {
  const numbers = { figure: 0, table: 0 };
  const write = (block: Block): Content => {
    if (block.kind === "paragraph") return html`<p>${withItalicSymbols(block.text)}</p>\n`;
    const number = ++numbers[block.kind];
    if (block.kind === "table") return writeTable(block.table, number);
    return html`<figure><figcaption class="number"><b>Figure ${number}</b></figcaption>
<div class="scroll" tabindex="0">${new Markup(standaloneSvg(drawFigure(block.figure)))}</div></figure>\n`;
  };
  const notices = [simulated && `${SIMULATED_MARK}: these figures say nothing about people.`, ...warnings];
  const head = writeHead({
    title: [title, simulated && ` (${SIMULATED_MARK})`],
    style: REPORT_STYLE,
    generator: `${SOFTWARE}, ${REPORT_FORMAT}`,
  });
  return html`${head}
<body>
<header>
<h1>${title}</h1>
<p class="about">${subtitle}. Made on ${madeAt.toISOString().slice(0, 16).replace("T", " at ")} UTC by ${SOFTWARE}.</p>
${notices.map((notice) => notice && html`<p class="warning">${notice}</p>`)}
<nav aria-label="Sections">${sections.map(({ heading }, index) => html`<a href="#section-${index + 1}">${heading}</a>`)}</nav>
</header>
<main>
${sections.map(({ heading, blocks }, index) => html`<section><h2 id="section-${index + 1}">${heading}</h2>\n${blocks.map(write)}</section>\n`)}
</main>
</body>
</html>
`.source;
}

function writeTable(table: Table, number: number): Markup {
  const { label, columns, rows } = table;
  const body = rows.map(([header, ...cells]) => {
    const span = columns.length - cells.length;
    const data = cells.map(
      (cell, place) =>
        html`<td${span > 1 && place === cells.length - 1 && html` colspan="${span}"`}>${cell}</td>`,
    );
    return html`<tr><th scope="row">${header}</th>${data}</tr>\n`;
  });
  return html`<figure${rows.length > MOST_UNBROKEN_ROWS && html` class="long"`}>
<figcaption class="number" id="table-${number}"><b>Table ${number}.</b> ${label}</figcaption>
<div class="scroll" tabindex="0"><table aria-labelledby="table-${number}"${columns.length > 8 && html` class="wide"`}>
<thead><tr>${columns.map((column) => html`<th scope="col">${column}</th>`)}</tr></thead>
<tbody>${body}</tbody></table></div>
<details><summary>LaTeX</summary><pre tabindex="0">${LATEX_PREAMBLE}\n${latexTable(table)}</pre></details></figure>\n`;
}
