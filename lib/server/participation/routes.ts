import type { z } from "zod";
import {
  type Action,
  answerReply,
  answerRequest,
  emptyRequest,
  enrolRequest,
  visitRequest,
  visitView,
} from "#lib/core/flow/protocol.ts";
import { parseJson } from "../http/read-json.ts";
import { arrive } from "./arrive.ts";
import { decline } from "./decline.ts";
import { enrol } from "./enrol.ts";
import { finish } from "./finish.ts";
import { recordAnswer } from "./record-answer.ts";
import { withdraw } from "./withdraw.ts";

type Route = (token: string, body: string) => Promise<unknown>;

export const participantRoutes: Record<Action, Route> = {
  arrive: participantRoute({ request: visitRequest, reply: visitView, run: arrive }),
  enrol: participantRoute({ request: enrolRequest, reply: visitView, run: enrol }),
  decline: participantRoute({ request: visitRequest, reply: visitView, run: decline }),
  answer: participantRoute({ request: answerRequest, reply: answerReply, run: recordAnswer }),
  finish: participantRoute({ request: emptyRequest, reply: visitView, run: finish }),
  withdraw: participantRoute({ request: emptyRequest, reply: visitView, run: withdraw }),
};

/** A route that replies only with what `reply` lists. */
function participantRoute<Body extends object, Reply>(route: {
  request: z.ZodType<Body>;
  reply: z.ZodType<Reply>;
  run: (input: Body & { token: string }) => Promise<Reply>;
}): Route {
  return async (token, body) =>
    route.reply.parse(await route.run({ ...parseJson(body, route.request), token }));
}
