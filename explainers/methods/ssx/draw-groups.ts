import type { Game } from "../../core/game.ts";
import type { Picture } from "../../core/picture.ts";
import { drawLabelledRows, groupTitle, NOTE_LENGTH } from "../../drawing/labelled-rows.ts";
import { shorten, wrap } from "../../drawing/svg.ts";
import { describeMembers } from "./describe-members.ts";
import type { Directions } from "./directions.ts";
import type { MetaState } from "./summarise.ts";

const BOARDS_IN_ROW = 3;

/** Such as "0–4, 7, 10–14, …", cut between entries to fit beside the boards. */
function ranges(members: readonly number[]): string {
  const all = members
    .map((state, index) => {
      if (members[index - 1] !== state - 1) return index === 0 ? `${state}` : `, ${state}`;
      return members[index + 1] === state + 1 ? "" : `–${state}`;
    })
    .join("");
  return all.length > NOTE_LENGTH ? `${all.slice(0, all.lastIndexOf(",", NOTE_LENGTH - 3))}, …` : all;
}

function captionOf({ hasGoal, strategic }: MetaState, rank: number): string {
  if (hasGoal) return "Goal";
  return strategic.length === 1 ? "Target" : `Target ${rank + 1}`;
}

/** Members that are not targets, evenly spread, to fill a row. */
function examplesOf({ members, strategic }: MetaState): number[] {
  const others = members.filter((state) => !strategic.includes(state));
  const length = Math.min(others.length, BOARDS_IN_ROW - strategic.length);
  return Array.from({ length }, (_, index) => others[Math.floor(((index + 0.5) * others.length) / length)]);
}

/** For a whole game that has no map: each meta-state's size and members, beside its strategic states. */
export function drawGroups<State>(
  game: Game<State>,
  states: readonly State[],
  metaStates: readonly MetaState[],
  directions?: Directions,
): Picture {
  const { board, hasOwnPictures } = game;
  // A model's cards bear the states' own indices, some of which may be left out here.
  const numberOf = (state: number): number =>
    game.name === "model" ? Number(game.key(states[state])) : state;
  const sentences = ["Groups of states, each beside its targets, framed and on pink."];
  const rows = metaStates.map((metaState, group) => {
    const { members, strategic } = metaState;
    const title = groupTitle(group, members.length);
    const examples = hasOwnPictures ? examplesOf(metaState) : [];
    const frames = [
      ...strategic.map((state, rank) => ({
        state: states[state],
        caption: captionOf(metaState, rank),
        highlight: true,
      })),
      ...examples.map((state) => ({ state: states[state], caption: "Also in this group" })),
    ];
    const shared = hasOwnPictures
      ? describeMembers(
          game,
          members.map((state) => states[state]),
          states,
        )
      : [];
    const way = directions?.metaState === group ? [`The start is in this group. ${directions.words}`] : [];
    const targets = frames.map(({ caption, state }) => `${caption}. ${board.describe(state)}`);
    sentences.push([`${title}.`, ...shared.map((words) => `${words}.`), ...targets, ...way].join(" "));
    const facts = hasOwnPictures ? shared : [ranges(members.map(numberOf))];
    const notes = [
      ...facts.map((words) => shorten(words, NOTE_LENGTH)),
      ...way.flatMap((words) => wrap(words, NOTE_LENGTH)),
    ];
    return { title, share: members.length / states.length, notes, lines: [...facts, ...way], frames };
  });
  return drawLabelledRows(board, rows, sentences.join("\n"));
}
