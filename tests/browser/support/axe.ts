import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";

/** WCAG 2.2 AA, as far as axe can tell. */
export async function expectAccessible(page) {
  // After a link is followed, Next sends the title later than the content.
  await expect(page).toHaveTitle(/\S/);
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await new AxeBuilder({ page })
    .options({ resultTypes: ["violations"] })
    .withTags(tags)
    // Otherwise axe opens a second page each time, which it needs only to look into other sites' frames.
    .setLegacyMode()
    .analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}
