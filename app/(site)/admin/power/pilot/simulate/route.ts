import { requireResearcher } from "#lib/server/accounts/guards.ts";
import { withUpload } from "#lib/server/exports/answer-upload.ts";
import { handle } from "#lib/server/http/handle.ts";
import { answerPower } from "#lib/server/results/answer-power.ts";

export const POST = handle(async (request) => {
  await requireResearcher();
  return withUpload(request, ({ file, key }) => answerPower(request, { file, key }));
});
