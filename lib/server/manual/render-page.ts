import MarkdownIt from "markdown-it";

/** `anchors` holds the ids of its headings, and of its rows that describe a key. */
export type ManualPage = { title: string; html: string; anchors: string[] };

/** A heading of the manual's first page, and the pages that are listed under it. */
export type Chapter = { title: string; pages: { name: string; title: string }[] };

export const FIRST_PAGE = "README";

// The pages are the package's own, and the gallery sizes its pictures with HTML.
const markdown = new MarkdownIt({ html: true });

type Token = ReturnType<typeof markdown.parse>[number];

const PAGE_LINK = /^([\w-]+)\.md(#.*)?$/;

const textOf = (tokens: Token[] | null): string => (tokens ?? []).map(({ content }) => content).join("");

export function addressOf(name: string): string {
  return name === FIRST_PAGE ? "/manual" : `/manual/${name}`;
}

/** As GitHub makes it, so that one link works there and here. */
export function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}_ -]/gu, "")
    .replaceAll(" ", "-");
}

/** Points links and pictures at the site. A link to a file outside the manual keeps only its text. */
function relink(tokens: Token[]): void {
  let isServed = true;
  for (const token of tokens) {
    if (token.type === "image") token.attrSet("src", `/manual/${token.attrGet("src")}`);
    if (token.type === "link_open") {
      const href = String(token.attrGet("href"));
      const [, name, anchor = ""] = PAGE_LINK.exec(href) ?? [];
      if (name) token.attrSet("href", addressOf(name) + anchor);
      isServed = Boolean(name) || /^(#|https?:)/.test(href);
    }
    if (token.type.startsWith("link_") && !isServed) Object.assign(token, { tag: "span", attrs: null });
  }
}

export function renderPage(source: string): ManualPage {
  const tokens = markdown.parse(source, {});
  const anchors: string[] = [];
  const mark = (token: Token, wanted: string): string => {
    let id = wanted;
    for (let repeat = 1; anchors.includes(id); repeat++) id = `${wanted}-${repeat}`;
    anchors.push(id);
    token.attrSet("id", id);
    return id;
  };
  let section = "";
  let listsKeys = false;
  for (const [index, token] of tokens.entries()) {
    const textAfter = (distance: number): string => textOf(tokens[index + distance].children);
    if (token.type === "heading_open") section = mark(token, anchorOf(textAfter(1)));
    if (token.type === "thead_open") listsKeys = textAfter(3) === "Key";
    if (token.type === "tr_open" && listsKeys && tokens[index + 1].type === "td_open")
      mark(token, `${section}.${textAfter(2)}`);
    if (token.children) relink(token.children);
  }
  // Whatever scrolls sideways must be within the keyboard's reach.
  const html = markdown.renderer
    .render(tokens, markdown.options, {})
    .replaceAll("<table>", '<div class="table-scroll" tabindex="0"><table class="table">')
    .replaceAll("</table>", "</table></div>")
    .replaceAll("<pre>", '<pre tabindex="0">')
    .replaceAll("<th></th>", "<td></td>");
  return { title: textOf(tokens[1].children), html, anchors };
}

/** A list item that begins with a link to a page enters that page in the contents. */
export function chaptersIn(source: string): Chapter[] {
  const tokens = markdown.parse(source, {});
  const chapters: Chapter[] = [];
  for (const [index, { type }] of tokens.entries()) {
    if (type === "heading_open") chapters.push({ title: textOf(tokens[index + 1].children), pages: [] });
    if (type !== "list_item_open") continue;
    const line = tokens[index + 2].children ?? [];
    const name = PAGE_LINK.exec(String(line[0]?.attrGet("href")))?.[1];
    const end = line.findIndex((token) => token.type === "link_close");
    if (name) chapters.at(-1)?.pages.push({ name, title: textOf(line.slice(0, end)) });
  }
  return chapters.filter(({ pages }) => pages.length > 0);
}
