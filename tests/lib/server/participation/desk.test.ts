import { gunzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { db, writeTransaction } from "#lib/server/db/client.ts";
import { Desk } from "#lib/server/participation/desk/desk.ts";
import { useFreshDatabase } from "#tests/support/database.ts";
import { newToken, publish } from "#tests/support/study.ts";

useFreshDatabase();

test("a desk that ends fails what it held, and another takes the same request", async () => {
  await publish();
  const desk = new Desk();
  onTestFinished(() => desk.stop());
  const token = newToken();
  const call = (action, body, takesGzip = false) =>
    desk.call({ action, token, body: JSON.stringify(body), requestId: "id", takesGzip });
  const { version } = JSON.parse((await call("arrive", { study: "small" })).body);
  const consent = { study: "small", version };

  await writeTransaction(async () => {
    const held = expect(call("enrol", consent)).rejects.toMatchObject({ code: "unavailable" });
    await expect.poll(() => desk.backlog.ms).toBeGreaterThan(100);
    await desk.stop();
    await held;
  });
  expect([desk.backlog, await db().participant.count()]).toEqual([{ calls: 0, ms: 0 }, 0]);

  const [plain, packed, refused] = await Promise.all([
    call("enrol", consent),
    call("enrol", consent, true),
    call("answer", { position: "first" }),
  ]);
  expect(JSON.parse(plain.body).stage).toBe("screens");
  expect(String(gunzipSync(packed.body))).toBe(plain.body);
  expect([refused.status, JSON.parse(refused.body).error.code]).toEqual([400, "invalid"]);
  expect(await db().participant.count()).toBe(1);
});
