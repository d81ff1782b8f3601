import { intercept } from "../../browser/support/intercept.ts";
import { pack } from "../ask.ts";
import { answerSteps, begin, expectStep, pagePathOf } from "../released-page.ts";

/** The participant's page with all that it loads, and the storage of a browser that has two answers yet to send. */
export async function keepPage(site, browser) {
  const page = await browser.newPage({ baseURL: site.url });
  const loading = [];
  page.on("response", (response) => {
    const { pathname } = new URL(response.url());
    if (pathname.startsWith("/api/")) return;
    const contentType = response.headers()["content-type"];
    loading.push(response.body().then((bytes) => [pathname, { contentType, body: pack(bytes) }]));
  });
  await page.goto(pagePathOf("offline"));
  await begin(page);
  await expectStep(page, 4);
  await intercept(page, "**/api/participation/answer", (route) => route.abort());
  await answerSteps(page, 4, 5);
  await expectStep(page, 6);
  const storage = await page.evaluate(() => ({ ...localStorage }));
  const files = Object.fromEntries(await Promise.all(loading));
  await page.context().close();
  return { files, storage };
}
