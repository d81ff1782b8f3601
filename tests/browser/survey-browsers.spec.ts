import { readFileSync } from "node:fs";
import { transform } from "esbuild";
import { expect, test } from "./support/fixtures.ts";
import { beginLesson, heading, newLink, publishLesson, submitButton, withdraw } from "./support/lesson.ts";
import { completionCode, fillScreen } from "./support/participant.ts";
import { latestAnswers } from "./support/studies.ts";

test.beforeEach(({ site }) => publishLesson(site));

/** What at least one of the browsers in `.browserslistrc` lacks. */
const NEWER_BUILT_INS = {
  "Array.prototype": "with toSorted toReversed toSpliced findLast findLastIndex",
  Array: "fromAsync",
  Object: "groupBy",
  Map: "groupBy",
  "Map.prototype": "getOrInsert getOrInsertComputed",
  "Set.prototype": "union intersection difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom",
  "String.prototype": "isWellFormed toWellFormed",
  "Iterator.prototype": "map filter take drop flatMap reduce toArray forEach some every find",
  "Uint8Array.prototype": "toHex toBase64",
  Promise: "withResolvers try",
  RegExp: "escape",
  Intl: "Segmenter DurationFormat",
  URL: "canParse parse",
  "URLSearchParams.prototype": "size",
  AbortSignal: "timeout any",
  Response: "json",
  "Element.prototype": "checkVisibility",
  "HTMLElement.prototype": "showPopover inert",
  "HTMLFormElement.prototype": "requestSubmit",
  "HTMLDialogElement.prototype": "requestClose",
  "Document.prototype": "startViewTransition",
  window: "requestIdleCallback scheduler navigation Iterator CompressionStream",
};
const NEWER_CSS =
  /:has\(|\d[dsl]v[hwib]\b|@container|color-mix\(|light-dark\(|okl(ch|ab)\(|subgrid|:popover-open|:user-(in)?valid/;

test("the survey needs nothing that its oldest browsers lack", async ({ page, site }) => {
  await page.addInitScript((builtIns) => {
    for (const [path, names] of Object.entries(builtIns)) {
      const owner = path.split(".").reduce((object, key) => object[key], window);
      // Playwright's own scripts, which share the page, have no file and keep what they need.
      for (const name of names.split(" ")) {
        const { value } = Object.getOwnPropertyDescriptor(owner, name) ?? {};
        Object.defineProperty(owner, name, {
          configurable: true,
          get: () => (new Error().stack.includes("/_next/") ? undefined : value),
          set: (polyfill) => Object.defineProperty(owner, name, { value: polyfill, writable: true }),
        });
      }
    }
  }, NEWER_BUILT_INS);
  const [errors, files] = [[], new Map()];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("response", (response) => {
    const loader = { script: "js", stylesheet: "css" }[response.request().resourceType()];
    if (loader) files.set(response.url(), { loader, code: response.text() });
  });
  await beginLesson(page);
  await completionCode(page);
  expect(latestAnswers(site)).toHaveLength(5);
  await withdraw(page);
  expect(errors).toEqual([]);

  // Code that needs no lowering comes out the same whatever it is compiled for.
  const browsers = readFileSync(".browserslistrc", "utf8").match(/^(chrome|firefox|safari) .*/gm);
  const target = browsers.map((browser) => browser.replace(" ", ""));
  // esbuild lowers these for any browser that lacks the newest scripts of Unicode.
  const supported = { "regexp-unicode-property-escapes": true };
  expect(new Set([...files.values()].map(({ loader }) => loader))).toEqual(new Set(["js", "css"]));
  for (const [url, file] of files) {
    const code = await file.code;
    const compile = async (to) =>
      (await transform(code, { loader: file.loader, target: to, supported })).code.split("\n");
    const asItIs = new Set(await compile("esnext"));
    expect((await compile(target)).filter((line) => !asItIs.has(line)).slice(0, 5), url).toEqual([]);
    if (file.loader === "css") expect(code.match(NEWER_CSS)?.[0], url).toBeUndefined();
  }
});

/** As Chrome does it: each text node, as soon as it appears, gives way to two <font> elements around another. */
function translateAsChrome() {
  const translate = () => {
    const walker = document.createTreeWalker(document.body ?? document.head, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes) {
      if (
        !node.data.trim() ||
        !node.parentElement.translate ||
        node.parentElement.closest("font, script, head, noscript")
      )
        continue;
      const outer = document.createElement("font");
      outer.appendChild(document.createElement("font")).textContent = `«${node.data}»`;
      node.replaceWith(outer);
    }
  };
  new MutationObserver(translate).observe(document, { childList: true, subtree: true });
}

test("with the browser's translation on, every text that changes still does, and answers and the code stay as they are", async ({
  page,
  site,
}) => {
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.addInitScript(translateAsChrome);
  const press = async (label, step) => {
    await expect(page.locator(".progress")).toHaveText(`«Step ${step} of 6»`);
    await page.getByRole("button", { name: `«${label}»` }).click();
  };
  await page.goto(newLink());
  await page.getByRole("button", { name: "«I agree and want to take part»" }).click();
  await press("Next", 1);
  await press("Next", 2);
  await fillScreen(page, ["«Left»"]);
  await press("Check my answer", 3);
  await expect(page.getByText("Tries left: 1.»")).toBeVisible();
  await fillScreen(page, ["«Right»"]);
  await press("Check my answer", 3);
  await expect(heading(page)).toHaveText("«Practice»");
  await fillScreen(page, ["«Left»"]);
  await press("Check my answer", 4);
  await press("Next", 4);
  await fillScreen(page, ["«Left»"]);
  await press("Next", 5);
  await press("Finish", 6);
  await expect(page.locator(".fault")).toHaveText("«Please answer this question.»");
  await fillScreen(page, ["many", "My own words"]);
  await expect(page.locator(".fault")).toContainText("«Please enter a number.");
  await fillScreen(page, ["3", "My own words"]);
  await press("Finish", 6);
  expect(await completionCode(page)).toBe("DONE");
  expect(latestAnswers(site).map(({ value }) => value)).toEqual([
    "Right",
    "Left",
    "Left",
    "3",
    "My own words",
  ]);
  expect(errors).toEqual([]);
});

test("1.500 in a German study is 1500 from a German browser, and is asked again in an English one", async ({
  newVisitor,
  site,
}) => {
  await publishLesson(site, { id: "german", language: "de" });
  for (const locale of ["de-DE", "en-US"]) {
    const page = await newVisitor({ locale });
    await beginLesson(page, "Typing", newLink("german"));
    await fillScreen(page, ["1.500", ""]);
    if (locale === "en-US") {
      await submitButton(page).click();
      await expect(page.locator(".fault")).toHaveText(
        "This can be read in two ways. Please type either 1500 or 1.5.",
      );
      await fillScreen(page, ["１ ５００", ""]);
    }
    await submitButton(page).click();
    await completionCode(page);
    expect(latestAnswers(site).at(-2).value).toBe("1500");
  }
});
