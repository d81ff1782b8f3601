import type { ByteSource } from "#explainers/core/byte-source.ts";
import type { Agent, Game } from "#explainers/core/game.ts";
import type { Subject } from "#explainers/core/method.ts";
import { subjectOf } from "#explainers/prepare-explainer.ts";
import { findAgent, findAgents } from "#explainers/registry.ts";
import { UserError } from "#explainers/user-error.ts";
import { mistake, type Path } from "../../common/problem.ts";
import { suggest } from "../../common/suggest.ts";
import { type AgentFile, FILE_KEYS, type OwnAgent } from "../agent-fields.ts";
import type { Workbench } from "../workbench.ts";
import { type OpenSubject, openAgent } from "./open-agent.ts";

/** How a stimulus's origin names who is explained. `file` is there for one of the study's own `agents`. */
export type PlayerName = { game: string; policy: string; file?: string };

/** A built-in policy, or one of the study's own agents. */
export type Player = { name: PlayerName; game: Game; subject(): Promise<Subject> };

const rosters = new WeakMap<Workbench, Roster>();

/** Kept apart from the workbench, so that serving a study loads no game. */
export function rosterOf(bench: Workbench): Roster {
  const roster = rosters.get(bench) ?? new Roster(bench);
  rosters.set(bench, roster);
  return roster;
}

/** All who can be a study's `policy`. It leaves its mistakes on the workbench. */
class Roster {
  readonly files: AgentFile[] = [];
  readonly #bench: Workbench;
  /** By id. One that could not be opened is there with no value. */
  readonly #own = new Map<string, Player | undefined>();
  readonly #builtIn = new Map<Agent, Player>();
  readonly #open = new Map<OwnAgent, OpenSubject>();

  constructor(bench: Workbench) {
    this.#bench = bench;
  }

  async enlist(): Promise<void> {
    for (const [index, agent] of (this.#bench.definition.agents ?? []).entries()) {
      const path = ["agents", index];
      if (this.#own.has(agent.id)) this.#note([...path, "id"], `"${agent.id}" is used twice.`);
      else this.#own.set(agent.id, await this.#playerOf(agent, path));
    }
  }

  /** An own agent's id holds over a built-in policy's name, unless a `game` stands beside it. */
  async find(
    { policy, game: named }: { policy?: string; game?: string },
    path: Path,
  ): Promise<Player | undefined> {
    if (policy === undefined) return undefined;
    const own = [...this.#own.keys()];
    if (named === undefined && own.includes(policy)) return this.#own.get(policy);
    if (own.length > 0 && (named ?? this.#bench.definition.game) === undefined)
      return this.#note([...path, "policy"], `There is no agent "${policy}". ${suggest(policy, own)}`);
    const hint =
      own.length > 0
        ? ` The study's own agents are named with no \`game\` beside them: ${own.join(", ")}.`
        : "";
    const agent = await this.#findBuiltIn({ policy, game: named }, path, hint);
    return agent && this.#playerOfBuiltIn(agent, named ?? (this.#bench.definition.game as string));
  }

  /** For a name that `find` gave. */
  named({ game, policy, file }: PlayerName): Player {
    return file ? (this.#own.get(policy) as Player) : this.#playerOfBuiltIn(findAgent(game, policy), game);
  }

  /** Frees the networks' threads. One that is needed again is opened again. */
  close(): void {
    for (const [agent, subject] of this.#open) {
      if (!subject.close) continue;
      subject.close();
      this.#open.delete(agent);
    }
  }

  #note(path: Path, message: string): undefined {
    this.#bench.findings.push(mistake(path, message));
  }

  #playerOfBuiltIn(agent: Agent, game: string): Player {
    const player = this.#builtIn.get(agent) ?? {
      name: { game, policy: agent.name },
      game: agent.game,
      subject: () => subjectOf(agent),
    };
    this.#builtIn.set(agent, player);
    return player;
  }

  async #findBuiltIn(
    side: { policy?: string; game?: string },
    path: Path,
    hint = "",
  ): Promise<Agent | undefined> {
    const bench = this.#bench;
    const game = side.game ?? bench.definition.game;
    if (game === undefined)
      return this.#note([...path, "policy"], "Name the policy's `game`, here or at the top of the file.");
    const agents = await bench.attempt(side.game ? [...path, "game"] : ["game"], () => findAgents(game));
    if (!agents) return undefined;
    const { policy = agents.length === 1 ? agents[0].name : undefined } = side;
    if (policy === undefined)
      return this.#note(
        path,
        `Name the \`policy\` whose task the network takes over: ${agents.map(({ name }) => name).join(", ")}.`,
      );
    return bench.attempt([...path, "policy"], () => findAgent(game, policy, hint));
  }

  async #playerOf(agent: OwnAgent, path: Path): Promise<Player | undefined> {
    const [key, second] = FILE_KEYS.filter((each) => agent[each] !== undefined);
    if (!key || second)
      return this.#note(second ? [...path, second] : path, "Give one of `recording`, `model` and `onnx`.");
    const idle = (["game", "policy", "temperature"] as const).find((each) => agent[each] !== undefined);
    if (idle && key !== "onnx") return this.#note([...path, idle], "This has no effect without `onnx`.");
    const task = key === "onnx" ? await this.#findBuiltIn(agent, path) : undefined;
    if (key === "onnx" && !task) return undefined;
    const subject = async (): Promise<Subject> => {
      const found =
        this.#open.get(agent) ??
        (await openAgent(agent, { task, open: (name) => this.#openFile(agent, name) }));
      this.#open.set(agent, found);
      return found;
    };
    const { game } = (await this.#bench.attempt([...path, key], subject)) ?? {};
    return (
      game && {
        name: { game: task?.game.name ?? game.title, policy: agent.id, file: agent[key] },
        game,
        subject,
      }
    );
  }

  async #openFile({ id }: OwnAgent, name: string): Promise<ByteSource> {
    const { source, hash } = await this.#bench.findFile(name, "agent");
    if (!source) throw new UserError(`${name} is no recording, model file or network.`);
    if (!this.files.some((file) => file.agent === id && file.name === name))
      this.files.push({ agent: id, name, sha256: hash });
    return source;
  }
}

export type { Roster };
