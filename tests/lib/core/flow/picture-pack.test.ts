import { expect, test } from "vitest";
import { drawingsIn, hashesInPackUrl, packUrl } from "#lib/core/flow/picture-pack.ts";
import { assetUrl } from "#lib/core/stimuli/media/asset-url.ts";
import { writePanels } from "#lib/core/stimuli/panels/write-panels.ts";

const hashOf = (number) => String(number).padStart(64, "0");

test("an address that a researcher's words quote is not taken for a sheet", () => {
  const html = writePanels({
    alt: `<img src="${assetUrl(hashOf(1))}">`,
    sheet: { hash: hashOf(2), width: 10, height: 20 },
    panels: [{ tiles: [{ picture: { top: 0, width: 10, height: 10, alt: "A board" } }] }],
  });
  const { sheets } = drawingsIn({ legend: [], screens: [{ stimuli: [{ kind: "panels", html }] }] });
  expect(sheets).toEqual([assetUrl(hashOf(2))]);
});

test("a pack names the first hundred pictures once each, in any order alike", () => {
  const hashes = Array.from({ length: 120 }, (_, index) => hashOf(index));
  const first = hashes.slice(0, 100);
  expect(hashesInPackUrl(packUrl([...first.toReversed(), ...hashes].map(assetUrl)))).toEqual(first);
});
