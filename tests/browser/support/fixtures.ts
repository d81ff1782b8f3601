import { test as base, expect } from "@playwright/test";
import { createAccount, FIRST_RESEARCHER, joinPathIn } from "./accounts.ts";
import { watchContentPolicy } from "./content-policy.ts";
import { notePictureCopies } from "./picture-copies.ts";
import { Site } from "./site.ts";

export { expect } from "@playwright/test";

export const test = base.extend({
  // Playwright has no fixtures that last for one file, so the worker holds the current file's site.
  current: [
    async ({}, use) => {
      const current = {};
      await use(current);
      await current.site?.remove();
    },
    { scope: "worker" },
  ],

  /** Shared by the tests of one file. */
  site: async ({ current }, use, testInfo) => {
    if (current.file !== testInfo.file) {
      await current.site?.remove();
      Object.assign(current, { file: testInfo.file, site: new Site() });
      await current.site.start();
    }
    await use(current.site);
    if (testInfo.status !== testInfo.expectedStatus)
      await testInfo.attach("server", { body: current.site.output });
  },

  baseURL: ({ site }, use) => use(site.url),

  /** Any breach of the content security policy, on any page, fails the test. */
  violations: async ({}, use) => {
    const violations = [];
    await use(violations);
    expect(violations, "breaches of the content security policy").toEqual([]);
  },

  context: async ({ context, violations }, use) => {
    await watchContentPolicy(context, violations);
    await notePictureCopies(context);
    await use(context);
  },

  /** Opens a page in a browser of its own, which shares no cookies or storage with any other. */
  newVisitor: async ({ browser, site, violations }, use) => {
    const contexts = [];
    await use(async (options = {}) => {
      const context = await browser.newContext({ baseURL: site.url, ...options });
      contexts.push(context);
      await watchContentPolicy(context, violations);
      await notePictureCopies(context);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
  },

  /** A page, apart from `page`, signed in as the first researcher. */
  admin: async ({ newVisitor, site }, use) => {
    const page = await newVisitor();
    if (site.cookies) await page.context().addCookies(site.cookies);
    else await createAccount(page, joinPathIn(site.output), FIRST_RESEARCHER);
    site.cookies = await page.context().cookies();
    await use(page);
  },
});
