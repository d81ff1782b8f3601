import { askServer } from "../ask.ts";
import { sha256 } from "../samples.ts";

const COMMENTS = ['"Quoted", with\r\na line', "=1+1", "\\N\ttab 😀 日本語", "'); --", null, "Schön"];

/** From 0 to `count` - 1, and the same each time. */
const draw = (count, ...seed) => Number.parseInt(sha256(seed.join()).slice(0, 8), 16) % count;

export function linkOf(study, id) {
  return {
    within: { PROLIFIC_PID: id, STUDY_ID: "study-1", SESSION_ID: `session-${id}`, wave: "2" },
    between: {
      workerId: id,
      assignmentId: `task-${id}`,
      hitId: "hit-1",
      turkSubmitTo: "https://www.mturk.com",
    },
    mixed: { id },
    links: { key: id },
    open: { who: id },
  }[study];
}

function answerTo(
  { prompt, optional, control },
  { seed, failsComprehension, failedChecks = [], isStubborn },
) {
  if (prompt === "Is it a robot?") return failsComprehension ? 1 : 0;
  if (prompt === "Choose Yes.") return failedChecks.pop() ? 1 : 0;
  if (control.kind === "text") return COMMENTS[draw(COMMENTS.length, seed)];
  if (optional && draw(5, seed, "skip") === 0) return null;
  if (control.kind === "number") return 18 + draw(50, seed);
  if (control.kind === "several") return [[0], [0, 2], [1, 2]][draw(3, seed)];
  return isStubborn ? 0 : draw((control.options ?? control.labels).length, seed);
}

/** Takes a study through the participants' API, in the `manner` given. Gives the visit, with which to come back. */
export async function takePart(url, { study, id, about, ...manner }) {
  const token = sha256(`${study} ${id}`);
  const parameters = linkOf(study, id);
  const call = async (action, json = {}) => {
    const request = { method: "POST", path: `/api/participation/${action}`, token, json };
    const { status, body } = await askServer(request, { url });
    if (status !== 200) throw new Error(`${action} of ${id} in ${study}: ${body}`);
    return JSON.parse(body);
  };

  const { version } = await call("arrive", { study, parameters });
  const { screens } = await call("enrol", { study, parameters, version });
  let wrongTries = manner.wrongTries ?? 0;
  let reply = { progress: 0 };
  let attempt = 1;
  while (!reply.hasEnded && reply.progress < (manner.stopsAt ?? screens.length)) {
    const position = reply.progress;
    const { questions } = screens[position];
    const failsComprehension = questions[0]?.prompt === "Is it a robot?" && wrongTries-- > 0;
    reply = await call("answer", {
      position,
      attempt,
      answers: questions.map((question, index) =>
        answerTo(question, { ...manner, failsComprehension, seed: [id, position, index] }),
      ),
      responseMs: manner.isHasty ? 400 : 2000 + draw(9000, id, position),
      hiddenMs: draw(7, id, position, "hidden") === 0 ? 1500 : 0,
    });
    attempt = reply.progress === position ? attempt + 1 : 1;
  }
  if (manner.stopsAt === undefined) await call("finish");
  if (manner.withdraws) await call("withdraw");
  const stimuli = screens.flatMap((screen) => screen.stimuli.map((stimulus) => stimulus.url));
  return { about: about && `${study}: ${about}`, study, parameters, token, stimuli };
}
