import { UserError } from "#explainers/user-error.ts";
import { doubt, type Finding, mistake, type Path } from "../common/problem.ts";
import type { Strings } from "../common/strings.ts";
import type { OwnAgent } from "./agent-fields.ts";
import type { Asset, FindFile } from "./media/asset.ts";
import { isMedia } from "./media/is-media.ts";
import { TEXT_TYPE } from "./media/text-file.ts";
import { convertAdvice, describeVideoTrouble } from "./media/video-advice.ts";

/** What a stimulus may know of its study. */
type Setting = {
  seed: number;
  game?: string;
  legend?: string[];
  boardScale?: number;
  agents?: OwnAgent[];
  strings: Strings;
};

/** What the parts of one study's plan share: its files, and the mistakes found so far. */
export class Workbench<Definition extends Setting = Setting> {
  readonly definition: Definition;
  readonly findings: Finding[] = [];
  /** Every asset that the study uses, by hash. */
  readonly assets = new Map<string, Asset>();
  /** Roughly how much HTML its Markdown has made. */
  renderedSize = 0;
  readonly findFile: FindFile;
  readonly #files = new Map<string, Promise<Asset>>();

  constructor(definition: Definition, findFile: FindFile) {
    this.definition = definition;
    this.findFile = findFile;
  }

  use(asset: Asset): Omit<Asset, "bytes"> {
    this.assets.set(asset.hash, asset);
    const { hash, mediaType, width, height } = asset;
    return { hash, mediaType, width, height };
  }

  async useFile(name: string, path: Path): Promise<Omit<Asset, "bytes">> {
    const file = this.#files.get(name) ?? this.findFile(name);
    this.#files.set(name, file);
    const asset = await file;
    if (asset.mediaType === TEXT_TYPE)
      throw new UserError(
        `${name} is no picture or video. Read items from a CSV file with \`from\`, and a questionnaire with \`include\`.`,
      );
    if (!isMedia(asset))
      throw new UserError(
        `${name} is no picture or video. Name it under \`agents\`, and give its id as a \`policy\`.`,
      );
    if (asset.videoTrouble)
      this.findings.push(
        doubt(path, `${describeVideoTrouble(name, asset.videoTrouble)} ${convertAdvice(name)}`),
      );
    return this.use(asset);
  }

  /** Notes a `UserError` as a mistake at `path` and goes on, so that one check finds them all. */
  async attempt<T>(path: Path, work: () => T | Promise<T>): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.findings.push(mistake(path, error.message));
      return undefined;
    }
  }
}
