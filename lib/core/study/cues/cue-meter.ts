import { isPresence, PLAIN_CUES, type PlainCue } from "../../common/cues.ts";
import { secondsOf } from "../../stimuli/explanation/clips.ts";
import type { Asset } from "../../stimuli/media/asset.ts";
import type { Media } from "../../stimuli/media/view.ts";
import { mapPanels } from "../../stimuli/panels/map-panels.ts";
import type { Cut, LegendEntry, StoredPanels } from "../../stimuli/panels/stored-panels.ts";
import { clipsOf, kindOf, mediaOf, readableOf, type Stimulus } from "../../stimuli/registry.ts";
import { nameHexColour } from "./colours.ts";
import { countSymbol, type Marks, marksIn, marksOnSheet, paintsOf } from "./marks.ts";
import { type FileFacts, measureFile } from "./measure-file.ts";

/** By cue. One that is absent is 0. */
export type Cues = Map<string, number>;

/** For an upload that is in the database, and so comes without its bytes. */
export type ReadBytes = (hash: string) => Promise<Uint8Array | undefined>;

/** Gives the facts that an earlier build found for this key, or else calls `measure`. */
export type RecallFacts = (
  key: string,
  measure: () => Promise<FileFacts | undefined>,
) => Promise<FileFacts | undefined>;

const SIZES = new Set(["board-size", "width", "height"]);

function add(cues: Cues, cue: string, value = 0): void {
  if (value <= 0) return;
  const before = cues.get(cue) ?? 0;
  cues.set(cue, isPresence(cue) ? 1 : SIZES.has(cue) ? Math.max(before, value) : before + value);
}

/** Of several things that are seen together. */
export function combine(all: Cues[]): Cues {
  const cues: Cues = new Map();
  for (const each of all) for (const [cue, value] of each) add(cues, cue, value);
  return cues;
}

export function cuesOfText(html: string): Cues {
  const cues: Cues = new Map();
  add(
    cues,
    "text",
    html
      .replace(/<[^>]*>/g, "")
      .replace(/&#?\w+;|\s+/g, " ")
      .trim().length,
  );
  add(cues, "rows", html.match(/<tr\b/g)?.length);
  return cues;
}

/** Measures the surface of a study's stimuli, reading each file once. */
export class CueMeter {
  /** The files that could not be read. */
  readonly unread = new Set<string>();
  readonly #captions = new Map<string, string>();
  readonly #files = new Map<string, FileFacts | undefined>();
  readonly #symbols = new Map<string, Marks>();
  readonly #assets: Map<string, Asset>;
  readonly #readBytes?: ReadBytes;
  readonly #recall: RecallFacts;

  constructor(
    assets: Map<string, Asset>,
    readBytes?: ReadBytes,
    recall: RecallFacts = (_, measure) => measure(),
  ) {
    this.#assets = assets;
    this.#readBytes = readBytes;
    this.#recall = recall;
  }

  /** What a sentence calls the cue. */
  wordsFor(cue: string): string {
    const [kind, name] = cue.split(":");
    const caption = this.#captions.get(name) ?? name;
    const named: Record<string, string> = {
      symbol: `the presence of “${caption}”`,
      count: `the count of “${caption}”`,
      colour: `the presence of ${name}`,
      amount: `the amount of ${name}`,
    };
    return named[kind] ?? PLAIN_CUES[cue as PlainCue];
  }

  async measure(stimulus: Stimulus): Promise<Cues> {
    const cues: Cues = "html" in stimulus ? cuesOfText(stimulus.html) : new Map();
    const { panels, legend = [] } = readableOf(stimulus);
    const clips = clipsOf(stimulus);
    const media = mediaOf(stimulus);
    add(cues, "stimuli", 1);
    add(cues, "legend", legend.length);
    add(cues, "text", (stimulus.caption ?? "").length + (stimulus.onRequest ?? "").length);
    if (panels) {
      this.#addPanels(cues, panels, legend);
      return cues;
    }
    add(cues, "alt", media[0]?.alt.length);
    if (clips) {
      add(cues, "seconds", secondsOf(clips));
      add(cues, "panels", clips.lengths.length);
      add(cues, "board-size", clips.shownWidth);
      for (const length of clips.lengths) add(cues, "frames", length);
    } else if (media.length > 1) add(cues, "frames", media.length);
    if (!kindOf(stimulus).showsGame) {
      add(cues, "width", media[0]?.width);
      add(cues, "height", media[0]?.height);
    }
    const files = clips?.sheets ?? media;
    for (const file of files) {
      const facts = await this.#factsOf(file);
      add(cues, "file-size", facts?.size);
      add(cues, "seconds", facts?.seconds);
      for (const [name, share] of facts?.colours ?? []) {
        add(cues, `colour:${name}`, 1);
        add(cues, `amount:${name}`, share / files.length);
      }
    }
    return cues;
  }

  async #factsOf({ hash, mediaType }: Omit<Media, "alt">): Promise<FileFacts | undefined> {
    if (!this.#files.has(hash)) {
      const facts = await this.#recall(`${hash} ${mediaType}`, async () => {
        const bytes = this.#assets.get(hash)?.bytes ?? (await this.#readBytes?.(hash));
        // A file that browsers show but our decoders refuse must not stop a study from being published.
        return bytes && measureFile(bytes, mediaType).catch(() => undefined);
      });
      if (!facts) this.unread.add(hash);
      this.#files.set(hash, facts);
    }
    return this.#files.get(hash);
  }

  #svgOf(hash = ""): string {
    return new TextDecoder().decode(this.#assets.get(hash)?.bytes);
  }

  /** Translating a study renames no cue. */
  #symbolOf({ hash, caption: shown, replaced: caption = shown }: LegendEntry): {
    name: string;
    marks: Marks;
  } {
    const name = (
      caption
        .toLowerCase()
        .split(":")[0]
        .match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["unnamed"]
    )
      .slice(0, 6)
      .join("-")
      .slice(0, 100);
    const marks = this.#symbols.get(hash) ?? marksIn(this.#svgOf(hash));
    this.#symbols.set(hash, marks);
    this.#captions.set(name, caption);
    return { name, marks };
  }

  #addPanels(cues: Cues, { sheet, panels, alt }: StoredPanels, legend: LegendEntry[]): void {
    const svg = this.#svgOf(sheet?.hash);
    const onSheet = marksOnSheet(svg);
    const symbols = legend.map((entry) => this.#symbolOf(entry));
    const explained = new Set(symbols.flatMap(({ marks }) => [...marks.keys()].flatMap(paintsOf)));
    const widths: number[] = [];
    const image = (cut: Cut, role: "board" | "symbol"): void => {
      const marks: Marks = onSheet.get(cut.top) ?? new Map();
      if (role === "board") widths.push(cut.width);
      if (!alt) add(cues, "alt", cut.alt.length);
      for (const symbol of symbols) {
        const count = countSymbol(symbol.marks, marks);
        add(cues, `symbol:${symbol.name}`, count);
        add(cues, `count:${symbol.name}`, count);
      }
      for (const [mark, count] of marks) {
        for (const name of paintsOf(mark).flatMap(
          (paint) => (!explained.has(paint) && nameHexColour(paint)) || [],
        )) {
          add(cues, `colour:${name}`, count);
          add(cues, `amount:${name}`, count);
        }
      }
    };
    const words = (text: string): string => {
      add(cues, "text", text.length);
      return text;
    };
    mapPanels(panels, { words, image });
    const tiles = panels.flatMap((panel) => panel.tiles ?? []);
    add(cues, "alt", alt?.length);
    add(cues, "file-size", svg.length);
    add(cues, "panels", panels.length);
    add(cues, "boards", widths.length);
    // The least, since a map of the whole game may be larger than its boards.
    if (widths.length > 0) add(cues, "board-size", Math.min(...widths));
    for (const { frame } of tiles) if (frame) add(cues, `${frame}-frames`, 1);
    for (const { bars } of [...panels, ...tiles]) add(cues, "bars", bars?.length);
  }
}
