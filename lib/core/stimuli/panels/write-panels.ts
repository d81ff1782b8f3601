import type { Bar, Panel, Tile } from "#explainers/core/panels.ts";
import { type Content, html, type Markup } from "../../common/markup.ts";
import { assetUrl } from "../media/asset-url.ts";
import type { Cut, StoredPanels } from "./stored-panels.ts";

const percent = (share: number): string => `${Number((100 * share).toFixed(4))}%`;

function classes(names: Record<string, unknown>): string {
  return Object.keys(names)
    .filter((name) => names[name])
    .join(" ");
}

type Sheet = Pick<StoredPanels, "sheet" | "alt"> & { isNamedOnce?: boolean };

/** The sheet covers the picture's box, and is moved up to its band. */
function writePicture(cut: Cut | undefined, { sheet, alt, isNamedOnce }: Sheet): Content {
  if (!cut || !sheet) return undefined;
  const { top, width, height } = cut;
  const hidden = sheet.height - (sheet.width * height) / width;
  const style = `aspect-ratio:${width}/${height};object-position:0 ${percent(top / hidden)}`;
  return html`<img ${!isNamedOnce && html`src="${assetUrl(sheet.hash)}"`} alt="${alt ? "" : cut.alt}" decoding="sync" style="${style}">`;
}

function writeBar({ label, value, parts, zero, isChosen }: Bar): Markup {
  const fills = parts.map(({ from, to, colour }) => {
    const style = `left:${percent(Math.min(from, to))};width:${percent(Math.abs(to - from))};background:${colour}`;
    return html`<i style="${style}"></i>`;
  });
  const axis = zero !== undefined && html`<b style="left:${percent(zero)}"></b>`;
  return html`<div class="${classes({ "panel-bar": true, chosen: isChosen })}">${label && html`<span>${label}</span>`}<div aria-hidden="true">${fills}${axis}</div>${value && html`<bdi>${value}</bdi>`}</div>`;
}

function writeWords({ bars = [], lines = [] }: Pick<Tile, "bars" | "lines">): Content {
  return [
    bars.length > 0 && html`<div class="panel-bars">${bars.map(writeBar)}</div>`,
    lines.map((line) => html`<p>${line}</p>`),
  ];
}

function writeTile(tile: Tile<Cut>, stored: Sheet): Markup {
  const { picture, caption, badge, frame } = tile;
  const head =
    (caption || badge) &&
    html`<p class="tile-caption">${writePicture(badge, stored)}<span>${caption}</span></p>`;
  const kinds = { tile: true, wordy: !picture, solid: frame === "solid", dashed: frame === "dashed" };
  return html`<div class="${classes(kinds)}"${picture && html` style="--width:${picture.width}px"`}>${head}${writePicture(picture, stored)}${writeWords(tile)}</div>`;
}

function writePanel(panel: Panel<Cut>, stored: Sheet): Markup {
  const { title, symbol, bars = [], lines = [], tiles = [], isBeside, isCard, isNote } = panel;
  const head = title && html`<p class="panel-title">${writePicture(symbol, stored)}<span>${title}</span></p>`;
  const words =
    (head || bars.length + lines.length > 0) &&
    html`<div class="panel-words">${head}${writeWords(panel)}</div>`;
  return html`<div class="${classes({ panel: true, beside: isBeside, "panel-card": isCard, aside: isNote })}">${words}${tiles.map((tile) => writeTile(tile, stored))}</div>`;
}

function writeAll(stored: StoredPanels & Sheet): Markup {
  const { panels, alt } = stored;
  return html`<div class="panels">${alt && html`<span class="panels-alt" role="img" aria-label="${alt}"></span>`}${panels.map((panel) => writePanel(panel, stored))}</div>`;
}

const written = new WeakMap<StoredPanels, string>();

/** For `PANELS_STYLE`. It is kept, since every participant is sent it. */
export function writePanels(stored: StoredPanels): string {
  const source = written.get(stored) ?? writeAll(stored).source;
  written.set(stored, source);
  return source;
}

/** For a document that holds its pictures, and would otherwise hold the sheet once for each board. */
export function printPanels(stored: StoredPanels): Markup {
  const hash = stored.sheet?.hash;
  if (!hash) return writeAll(stored);
  const name = `sheet-${hash.slice(0, 12)}`;
  return html`<style>.${name} img { content: url("${assetUrl(hash)}"); }</style><div class="${name}">${writeAll({ ...stored, isNamedOnce: true })}</div>`;
}
