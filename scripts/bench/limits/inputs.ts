import { randomBytes } from "node:crypto";
import sharp from "sharp";

// Each input is filled with what its reader must work on, and only topped up to the exact size.

export function studyFile({ questions, bytes }: { questions: number; bytes?: number }): string {
  const words = bytes ? Math.floor((bytes / questions - 100) / 5) : 1;
  const items = Array.from({ length: questions }, (_, n) => ({ text: `${"word ".repeat(words)}${n}` }));
  const question = { id: "side", type: "choice", prompt: "Which way?", options: ["Left", "Right"] };
  return JSON.stringify({
    format: "xrl-study/1",
    id: "large",
    title: "Large",
    conditions: [{ id: "one" }],
    consent: "Agree?",
    steps: [{ id: "task", title: "Task", questions: [question], items }],
  }).padEnd(bytes ?? 0);
}

export async function noisyPicture(bytes: number): Promise<Buffer> {
  const side = Math.floor(Math.sqrt((0.99 * bytes) / 3));
  const raw = { width: side, height: side, channels: 3 } as const;
  const png = await sharp(randomBytes(side * side * 3), { raw })
    .png({ compressionLevel: 0 })
    .toBuffer();
  return Buffer.concat([png], bytes);
}

/** A binary tree whose leaves are terminal. */
export function treeModel(size: number): object {
  const states = Array.from({ length: size }, (_, state) => [state]);
  const children = states.map(([state]) => [2 * state + 1, 2 * state + 2].filter((child) => child < size));
  return {
    format: "xrl-model/1",
    name: "Tree",
    actions: ["go"],
    features: ["id"],
    states,
    terminal: children.map((each) => each.length === 0),
    transitions: children.map((each) => [each.map((child) => [child, 1 / each.length])]),
    policy: states.map(() => 0),
    predicates: {},
  };
}
