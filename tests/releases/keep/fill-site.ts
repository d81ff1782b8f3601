import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@playwright/test";
import { parse } from "csv-parse/sync";
import { createAccount, joinPathIn } from "#tests/browser/support/accounts.ts";
import { askServer } from "../ask.ts";
import { sha256 } from "../samples.ts";
import { linkOf, takePart } from "./take-part.ts";

const several = (study, prefix, count) =>
  Array.from({ length: count }, (_, index) => ({
    study,
    id: `${prefix}${10 + index}`,
    about: index === 0 && `completed, as ${prefix}10`,
  }));

/** Gives the visits that are worth coming back with. */
export async function admit(site, people) {
  const visits = [];
  for (const person of people) visits.push(await takePart(site.url, person));
  return visits.filter(({ about }) => about);
}

async function addResearchers(site, browser) {
  const invite = (role) => site.xrl(["user", "invite", "--study", "within", "--role", role]);
  const links = { admin: site.output, editor: await invite("editor"), viewer: await invite("viewer") };
  const pages = {};
  const cookies = {};
  for (const [role, link] of Object.entries(links)) {
    pages[role] = await browser.newPage({ baseURL: site.url });
    await createAccount(pages[role], joinPathIn(link), {
      name: `Zoë the ${role}`,
      email: `${role}@example.org`,
    });
    const jar = await pages[role].context().cookies();
    cookies[role] = jar.map(({ name, value }) => `${name}=${value}`).join("; ");
  }
  return { page: pages.admin, cookies, invitation: joinPathIn(await invite("owner")) };
}

/** Uses a started site as a lab would, through its command, its API and its pages. */
export async function fillSite(site, browser) {
  const { page, cookies, invitation } = await addResearchers(site, browser);
  const ask = async (request) => {
    const { status, body } = await askServer(
      { as: "admin", ...request },
      { url: site.url, cookies, cwd: site.dataDir },
    );
    if (status !== 200) throw new Error(`${request.path}: ${body}`);
    return body;
  };
  const runJob = async (path, json) => {
    const { job } = JSON.parse(await ask({ method: "POST", path, json }));
    for (;;) {
      const reply = await ask({ path: `/admin/api/jobs/${job}` });
      const { status } = JSON.parse(reply);
      if (status === "done") return job;
      if (status === "failed") throw new Error(reply);
      await sleep(500);
    }
  };

  await page.goto("/admin/studies/links/recruit");
  await page.getByLabel("How many new links?").fill("5");
  await page.getByRole("button", { name: "Make links" }).click();
  await expect(page.getByText("Made.")).toBeVisible({ timeout: 60_000 });
  const keys = parse(await ask({ path: "/admin/studies/links/recruit/links" }), { columns: true, bom: true });

  const visits = await admit(site, [
    ...several("within", "first", 6),
    { study: "within", id: "second-try", wrongTries: 1 },
    { study: "within", id: "puzzled", wrongTries: 2, about: "failed comprehension" },
    { study: "within", id: "drowsy", failedChecks: [true] },
    { study: "within", id: "asleep", failedChecks: [true, true], about: "failed attention" },
    { study: "within", id: "hasty", isHasty: true },
    { study: "within", id: "stubborn", isStubborn: true },
    { study: "within", id: "regrets", withdraws: true, about: "withdrew at the end" },
    { study: "within", id: "leaves", stopsAt: 5, withdraws: true, about: "withdrew halfway" },
    { study: "within", id: "gone", stopsAt: 6 },
    ...several("between", "WORKER", 15),
    { study: "between", id: "WORKER99", stopsAt: 2 },
    ...several("mixed", "10", 8),
    ...keys
      .slice(0, 3)
      .map(({ key }, index) => ({ study: "links", id: key, about: index === 0 && "completed" })),
    ...several("open", "friend", 2),
  ]);

  const [base, source] = ["within.yaml", "within-2.yaml"].map((name) =>
    readFileSync(join(site.dataDir, name), "utf8"),
  );
  await ask({ method: "PUT", path: "/admin/studies/within/design/draft", json: { base, source } });
  await runJob("/admin/studies/within/design/publish", { source });
  visits.push(...(await admit(site, several("within", "later", 4))));
  await site.xrl("simulate within -n 6 --dropout 0.2 --unclear 0.1".split(" "));
  await ask({
    method: "PUT",
    path: "/admin/explorer/files?role=model&name=bob.json",
    upload: ["bobs-day.model.json"],
  });
  const job = await runJob("/admin/explorer/run", {
    method: "rollout",
    game: "four-rooms",
    policy: "expert",
    seed: 1,
  });

  await page.goto("/admin/studies/between/participants");
  await page
    .getByRole("row")
    .filter({ hasText: "Completed" })
    .getByRole("button", { name: "Exclude" })
    .first()
    .click();
  await page.getByRole("dialog").getByLabel("Reason").fill("A colleague");
  await page.getByRole("dialog").getByRole("button", { name: "Exclude" }).click();
  await expect(page.getByRole("row").filter({ hasText: "A colleague" })).toBeVisible({ timeout: 60_000 });

  await page.goto("/admin/new");
  await page.getByLabel("Title", { exact: true }).fill("Draft");
  await page.getByRole("button", { name: "Create the study" }).click();
  await page.waitForURL(/draft\/design/);
  for (const name of ["film.mp4", "drawing.svg"])
    await ask({
      method: "PUT",
      path: `/admin/studies/draft/design/uploads?name=${name}`,
      upload: [`media/${name}`],
    });
  const preview = {
    method: "POST",
    path: "/admin/studies/within/stimuli/preview",
    form: { number: 1, place: "all 0" },
  };
  await askServer({ as: "admin", ...preview }, { url: site.url, cookies });
  for (const context of browser.contexts()) await context.close();

  await site.xrl(["study", "pause", "mixed"]);
  await site.xrl(["study", "archive", "open"]);
  const newcomers = [
    ["within", "consent", linkOf("within", "new")],
    ["within", "a bad link", {}],
    ["between", "a preview of the task", { assignmentId: "ASSIGNMENT_ID_NOT_AVAILABLE" }],
    ["mixed", "paused", linkOf("mixed", "999")],
    ["open", "closed", linkOf("open", "new")],
    ["links", "full", linkOf("links", keys[4].key)],
  ].map(([study, about, parameters]) => ({
    study,
    about: `${study}: ${about}`,
    parameters,
    token: sha256(about),
  }));
  return { cookies, invitation, job, source, visits: [...visits, ...newcomers] };
}
