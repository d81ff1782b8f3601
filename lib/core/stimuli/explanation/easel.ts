import type { Subject } from "#explainers/core/method.ts";
import type { FindTeam } from "#explainers/math/team.ts";
import { prepareExplainer } from "#explainers/prepare-explainer.ts";
import type { OnProgress } from "#explainers/progress.ts";
import { findMethod } from "#explainers/registry.ts";
import { UserError } from "#explainers/user-error.ts";
import { DEFAULT_STRINGS } from "../../common/strings.ts";
import { type Roster, rosterOf } from "../agents/roster.ts";
import { chooseDecision } from "../board/choose-decision.ts";
import type { FindFile } from "../media/asset.ts";
import { Workbench } from "../workbench.ts";
import { batchOf, type Drawing, type DrawingRequest } from "./drawing-request.ts";
import { storeExplanation } from "./store-explanation.ts";

type Prepared = { batch: string; subject: Subject; explain: ReturnType<typeof prepareExplainer> };

/** Draws explanations one at a time. It holds one preparation, so give it the requests of a batch together. */
export class Easel {
  readonly #findFile: FindFile;
  readonly #findTeam?: FindTeam;
  readonly #lent?: Roster;
  #own?: { agent: string; roster: Roster };
  #prepared?: Prepared;

  /** With the study's `roster`, it opens no agent a second time. */
  constructor({ findFile, findTeam, roster }: { findFile: FindFile; findTeam?: FindTeam; roster?: Roster }) {
    this.#findFile = findFile;
    this.#findTeam = findTeam;
    this.#lent = roster;
  }

  async prepare(request: DrawingRequest, onProgress?: OnProgress): Promise<Prepared> {
    const batch = batchOf(request);
    if (this.#prepared?.batch === batch) return this.#prepared;
    this.#prepared = undefined;
    const { origin, setting } = request;
    const roster = this.#lent ?? (await this.#enlist(request));
    const subject = await roster.named(origin).subject();
    const explain = prepareExplainer({
      method: findMethod(origin.method),
      subject,
      options: origin.options,
      seed: setting.seed,
      onProgress,
      findTeam: this.#findTeam,
    });
    this.#prepared = { batch, subject, explain };
    return this.#prepared;
  }

  async draw(request: DrawingRequest): Promise<Drawing> {
    const { subject, explain } = await this.prepare(request);
    const { start, asked } = request.origin;
    const state = asked && chooseDecision(subject, { ...asked, seed: request.setting.seed });
    const bench = this.#benchFor(request);
    const drawn = await storeExplanation(explain(start, state), subject.game, bench);
    return { drawn, assets: [...bench.assets.values()] };
  }

  /** Frees the thread of a network that it opened. */
  close(): void {
    this.#own?.roster.close();
  }

  #benchFor({ setting }: DrawingRequest): Workbench {
    return new Workbench({ ...setting, strings: DEFAULT_STRINGS }, this.#findFile);
  }

  async #enlist(request: DrawingRequest): Promise<Roster> {
    const agent = JSON.stringify([request.setting, request.files]);
    if (this.#own?.agent === agent) return this.#own.roster;
    this.close();
    this.#own = undefined;
    const bench = this.#benchFor(request);
    const roster = rosterOf(bench);
    await roster.enlist();
    const mistake = bench.findings.find(({ severity }) => severity === "error");
    if (mistake) throw new UserError(mistake.message);
    this.#own = { agent, roster };
    return roster;
  }
}
