const PROBE = "/api/alive?intercepted";

/**
 * As `route` of a page or a context, but it returns only when the open pages obey it. Chromium tells them
 * after `route` has returned, so on a busy machine a request made straight away slips past.
 */
export async function intercept(target, url, handler, options) {
  await target.route(url, handler, options);
  for (const page of target.pages?.() ?? [target]) {
    if (page.url() === "about:blank") continue;
    const isProbe = ({ pathname, search }) => pathname + search === PROBE;
    await page.route(isProbe, (route) => route.fulfill({ status: 202 }));
    await page.evaluate(async (probe) => {
      while ((await fetch(probe).catch(() => undefined))?.status !== 202);
    }, PROBE);
    await page.unroute(isProbe);
  }
}
