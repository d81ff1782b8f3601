import { join } from "node:path";
import { expect } from "@playwright/test";
import { expectAccessible } from "./axe.ts";

export const PHONE = { width: 360, height: 740 };
export const DESKTOP = { width: 1280, height: 800 };

/** How many cells' widths a board spans, with its border, as a page shows it. */
const CELLS_ACROSS = { minipacman: 8 + 4 / 18, "dynamic-obstacles": 4 };

function measure() {
  const all = (selector) => [...document.querySelectorAll(selector)].filter((part) => part.checkVisibility());
  const hasOwnText = ({ childNodes }) =>
    [...childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  const isInSight = (part) => {
    const { top, bottom } = part.getBoundingClientRect();
    return bottom > 0 && top < innerHeight - 20;
  };
  scrollTo(0, 0);
  return {
    overflow: document.documentElement.scrollWidth - innerWidth,
    smallText: all(".screen *")
      .filter((part) => hasOwnText(part) && Number.parseFloat(getComputedStyle(part).fontSize) < 14)
      .map(({ textContent }) => textContent),
    boards: all(".tile > img, .clips canvas").map((board) => Math.round(board.getBoundingClientRect().width)),
    outOfSight: [".stage .stimulus", ".stage:has(.panels) .legend", ".response legend"].filter((selector) =>
      all(selector)
        .slice(0, 1)
        .some((part) => !isInSight(part)),
    ),
    kind: [...new Set(all(".screen *").map((part) => `${part.localName}.${part.getAttribute("class")}`))]
      .sort()
      .join(),
  };
}

/**
 * Holds each screen of a study to the manual's sizes on a phone, and on a laptop too if it has boards or is the first of its kind.
 * With XRL_TEST_SCREENSHOTS naming a folder, it keeps a picture of each, to be looked at.
 */
export function inspector({ id, game }) {
  const kinds = new Set();
  const boardWidths = new Map();
  const folder = process.env.XRL_TEST_SCREENSHOTS;
  async function inspectAt(page, viewport, name) {
    await page.setViewportSize(viewport);
    const { overflow, smallText, boards, outOfSight, kind } = await page.evaluate(measure);
    const where = `${id}-${name}-${viewport.width}`;
    if (folder) await page.screenshot({ path: join(folder, `${where}.png`), fullPage: viewport === PHONE });
    expect.soft(overflow, where).toBeLessThanOrEqual(0);
    expect.soft(smallText, where).toEqual([]);
    if (viewport === DESKTOP && boards.length > 0) expect.soft(outOfSight, where).toEqual([]);
    for (const width of new Set(boards)) {
      if (!boardWidths.has(viewport)) boardWidths.set(viewport, width);
      expect.soft(width, where).toBe(boardWidths.get(viewport));
      expect.soft(width / CELLS_ACROSS[game], where).toBeGreaterThanOrEqual(20);
    }
    return { kind, hasBoards: boards.length > 0 };
  }
  return async (page, name) => {
    const { kind, hasBoards } = await inspectAt(page, PHONE, name);
    const isNew = !kinds.has(kind);
    kinds.add(kind);
    if (isNew) await expectAccessible(page);
    if (isNew || hasBoards || folder) await inspectAt(page, DESKTOP, name);
  };
}
