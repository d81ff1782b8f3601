import type { Command } from "commander";

/** `takes` and `does` are its line in `xrl --help`, which loads no command. */
type Listed = { takes: string; does: string; load(): Promise<{ command: Command }> };

export const COMMANDS: Record<string, Listed> = {
  serve: {
    takes: "[options]",
    does: "serve the studies and the researchers' site",
    load: () => import("./serve.ts"),
  },
  user: { takes: "", does: "manage researchers' accounts", load: () => import("./user.ts") },
  train: {
    takes: "[options] <game> <policy>",
    does: "learn a policy afresh and save its weights",
    load: () => import("./train.ts"),
  },
  evaluate: {
    takes: "[options] <game> <policy>",
    does: "play fresh episodes greedily and report how many a policy wins",
    load: () => import("./evaluate.ts"),
  },
  explain: {
    takes: "[options] [method...]",
    does: "explain a policy, as a picture or as data",
    load: () => import("./explain.ts"),
  },
  python: {
    takes: "",
    does: "print the folder of the Python package that records your own agent, for pip install",
    load: () => import("./python.ts"),
  },
  reproduce: {
    takes: "[options] [part...]",
    does: "compute the SSX paper's figures and tables afresh",
    load: () => import("./reproduce.ts"),
  },
  study: {
    takes: "",
    does: "write, check and publish study files, and open or close studies",
    load: () => import("./study.ts"),
  },
  analyze: {
    takes: "[options] <file>",
    does: "give the statistics of a file of responses, from this platform or a survey tool",
    load: () => import("./analyze.ts"),
  },
  power: {
    takes: "[options]",
    does: "find how many participants a two-sided t-test needs",
    load: () => import("./power.ts"),
  },
  simulate: {
    takes: "[options] <study>",
    does: "add simulated participants, who never mix with real ones",
    load: () => import("./simulate.ts"),
  },
  export: {
    takes: "[options] <study>",
    does: "write a study's answers as CSV, its HTML report, or the zip to publish with a paper",
    load: () => import("./export.ts"),
  },
  codes: {
    takes: "",
    does: "export and import the codes of written answers",
    load: () => import("./codes.ts"),
  },
  backup: {
    takes: "[options] <file>",
    does: "copy the whole database into one file; servers may keep running",
    load: () => import("./backup.ts"),
  },
  restore: {
    takes: "[options] <file>",
    does: "fill an empty database, SQLite or PostgreSQL, from a backup",
    load: () => import("./restore.ts"),
  },
};
