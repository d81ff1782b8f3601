import { expect } from "@playwright/test";

const PROBE = "/api/alive?intercepted";

/**
 * As `route` of a page or a context, but it returns only when the open pages obey it. Chromium tells them
 * after `route` has returned, so on a busy machine a request made straight away slips past.
 */
export async function intercept(target, url, handler, options) {
  await target.route(url, handler, options);
  for (const page of target.pages?.() ?? [target]) {
    if (!page.url().startsWith("http")) continue;
    const isProbe = ({ pathname, search }) => pathname + search === PROBE;
    await page.route(isProbe, (route) => route.fulfill({ body: "obeyed" }));
    // A reply whose body is left unread might never count as finished.
    const ask = (probe) => fetch(probe).then((reply) => reply.text(), String);
    await expect.poll(() => page.evaluate(ask, PROBE), { intervals: [10] }).toBe("obeyed");
    await page.unroute(isProbe);
  }
}
