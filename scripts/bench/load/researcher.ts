import { basename } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Pool } from "undici";
import { acceptAsNewResearcher } from "#lib/server/accounts/accept-invitation.ts";
import { authFor } from "#lib/server/accounts/auth.ts";
import { STUDY } from "./journey.ts";
import { note, type Timings } from "./visitor.ts";

const POLL_MS = 5000;
const POLLS_AN_EXPORT = 12;

/** Spends the one-time link on the open database, and gives the cookie of a sign-in at `site`. */
export async function createAccount(link: string, site: string = link): Promise<string> {
  const credentials = { email: "load@example.org", password: crypto.randomUUID() };
  await acceptAsNewResearcher({ token: basename(link), name: "Load benchmark", ...credentials });
  const { host, protocol } = new URL(site);
  const auth = await authFor(new Headers({ host, "x-forwarded-proto": protocol.slice(0, -1) }));
  const { headers } = await auth.signInEmail({ body: credentials, returnHeaders: true });
  return headers.getSetCookie()[0].split(";")[0];
}

type Researcher = { url: string; cookie: string };

/** A signed-in browser. `get` takes a path within the study's pages. */
export function openBrowser(
  { url, cookie }: Researcher,
  timings: Timings,
): { get(kind: string, path: string): Promise<void>; close(): Promise<void> } {
  // The benchmark's own nginx has a certificate that nobody has signed.
  const pool = new Pool(url, { connections: 4, connect: { rejectUnauthorized: false } });
  const headers = { cookie, "accept-encoding": "gzip" };
  return {
    async get(kind, path) {
      const began = performance.now();
      const { statusCode, body } = await pool.request({
        method: "GET",
        path: `/admin/studies/${STUDY}${path}`,
        headers,
      });
      for await (const _chunk of body);
      if (statusCode !== 200) throw new Error(`${kind} got status ${statusCode}`);
      note(timings, kind, performance.now() - began);
    },
    close: () => pool.destroy(),
  };
}

const DASHBOARD = { "live counts": "/results/counts", dashboard: "", "mixed model": "/results/model" };

/** As a researcher does before they give the link out. */
export async function openDashboard(researcher: Researcher): Promise<void> {
  const { get, close } = openBrowser(researcher, new Map());
  for (const [kind, path] of Object.entries(DASHBOARD)) await get(kind, path);
  await close();
}

/** Asks for all that an open dashboard does while results keep changing, and exports once a minute. */
export async function watchResults(
  researcher: Researcher,
  timings: Timings,
  until: AbortSignal,
): Promise<void> {
  const { get, close } = openBrowser(researcher, timings);
  const repeat = async (pauseMs: number, work: () => Promise<unknown>): Promise<void> => {
    while (!until.aborted)
      await Promise.all([work(), sleep(pauseMs, undefined, { signal: until }).catch(() => {})]);
  };
  await Promise.all([
    ...Object.entries(DASHBOARD).map(([kind, path]) => repeat(POLL_MS, () => get(kind, path))),
    repeat(POLL_MS * POLLS_AN_EXPORT, () => get("export", "/export/download?shape=long")),
  ]);
  await close();
}
