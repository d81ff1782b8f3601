import { chromium } from "@playwright/test";
import { DEFAULT_STRINGS } from "#lib/core/common/strings.ts";
import { hashesInPackUrl } from "#lib/core/flow/picture-pack.ts";
import { startPreview } from "#lib/server/participation/start-preview.ts";
import { findChromium, obtainChromium } from "../../setup/chromium.js";
import { type PageFiles, STUDY } from "./journey.ts";

/** What a real browser fetches in a preview, so that the crowd's journeys leave nothing out. */
export async function watchBrowser(url: string): Promise<PageFiles> {
  await obtainChromium();
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage({ ignoreHTTPSErrors: true });
    const paths: string[] = [];
    page.on("request", (request) => {
      const path = request.url().slice(url.length);
      if (
        request.url().startsWith(url) &&
        !/^\/(s|api\/participation)\//.test(path) &&
        !hashesInPackUrl(path)
      )
        paths.push(path);
    });
    await page.goto(url + (await startPreview({ studyId: STUDY })), { waitUntil: "networkidle" });
    const first = paths.splice(0);
    await page.getByRole("button", { name: DEFAULT_STRINGS.agree }).click({ delay: 1000 });
    await page.getByRole("progressbar").waitFor();
    // For the pictures that it fetches ahead.
    await page.waitForTimeout(1000);
    return { first, afterConsent: paths };
  } finally {
    await browser.close();
  }
}
