import { z } from "zod";

/** The cues that any stimulus may have, each with what a sentence calls it. */
export const PLAIN_CUES = {
  panels: "the number of panels",
  boards: "the number of boards",
  "board-size": "the size of the boards",
  "solid-frames": "the number of framed boards",
  "dashed-frames": "the number of dashed frames",
  bars: "the number of bars",
  legend: "the length of the legend",
  stimuli: "the number of stimuli",
  width: "the picture's width",
  height: "the picture's height",
  text: "the length of the text",
  alt: "the length of the text alternative",
  rows: "the number of table rows",
  frames: "the number of frames",
  seconds: "the running time",
  "file-size": "the file size",
  position: "the place among the options",
};

export type PlainCue = keyof typeof PLAIN_CUES;

const NAMES = Object.keys(PLAIN_CUES);

export const cueField = z
  .string()
  .max(200)
  .regex(
    new RegExp(`^(${NAMES.join("|")}|(symbol|count|colour|amount):[^ ]+)$`),
    `Give a cue as the audit names it: symbol:NAME, count:NAME, colour:NAME, amount:NAME, ${NAMES.join(", ")}`,
  );

/** Whether it says only that something is there. */
export function isPresence(cue: string): boolean {
  return /^(symbol|colour):/.test(cue);
}

export const acceptedCueSchema = z.strictObject({
  cue: cueField.describe("As `xrl study audit` names it."),
  question: z.string().optional().describe("The id of the only question for which it is accepted."),
  reason: z.string().trim().min(1).max(1000).describe("The report prints it. Participants never see it."),
});

export type AcceptedCue = z.output<typeof acceptedCueSchema>;
