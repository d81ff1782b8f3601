import { chooseAnswers, consent, sendAnswers } from "./journey.ts";
import { type Timings, Visitor } from "./visitor.ts";

const CONNECTIONS = 100;
const STUDIES_EACH = 8;

/** Requests a second, while each loop runs to its end. */
async function rateOf(timings: Timings, loops: (() => Promise<unknown>)[]): Promise<number> {
  timings.clear();
  const began = performance.now();
  await Promise.all(loops.map((loop) => loop()));
  return [...timings.values()].flat().length / ((performance.now() - began) / 1000);
}

/**
 * Enrols participants, shared out among `urls`, and gives the function that then sends all their answers with no
 * pause, a hundred participants at a time. It gives the answers a second.
 */
export async function prepareAnswers(urls: string[]): Promise<() => Promise<number>> {
  const timings: Timings = new Map();
  const lanes = await Promise.all(
    Array.from({ length: CONNECTIONS }, async (_, lane) => {
      const people = [];
      for (let count = 0; count < STUDIES_EACH; count++) {
        const visitor = new Visitor(urls[lane % urls.length], timings, 1);
        people.push({ visitor, screens: chooseAnswers(await consent(visitor)) });
      }
      return people;
    }),
  );
  return async () => {
    const loops = lanes.map((people) => async () => {
      for (const { visitor, screens } of people)
        for (const position of screens.keys()) await sendAnswers(visitor, position, screens[position]);
    });
    const rate = await rateOf(timings, loops);
    for (const { visitor } of lanes.flat()) visitor.leave();
    return rate;
  };
}

/** The same requests over as many connections, to a server that does nothing with them. */
export async function sendBare(url: string): Promise<number> {
  const timings: Timings = new Map();
  const visitors = Array.from({ length: CONNECTIONS }, () => new Visitor(url, timings, 1));
  const loops = visitors.map((visitor) => async () => {
    for (let position = 0; position < 400; position++)
      await visitor.call("answer", { position, answers: [0], responseMs: 5000, hiddenMs: 0 });
  });
  const rate = await rateOf(timings, loops);
  for (const visitor of visitors) visitor.leave();
  return rate;
}
