import { type Content, html, Markup } from "../common/markup.ts";

type Head = { title: Content; style: string; generator?: string; hasPictures?: boolean };

/** Opens a page that is one file: it runs no script, and fetches nothing. */
export function writeHead({ title, style, generator, hasPictures = false }: Head): Markup {
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; ${hasPictures && "img-src data:; "}style-src 'unsafe-inline'">
${generator && html`<meta name="generator" content="${generator}">\n`}<title>${title}</title>
<style>${new Markup(style)}</style>
</head>`;
}
