import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { projectRoot } from "./project-root.js";
import { fail, succeeds } from "./run.js";

const TOOLCHAINS = join(projectRoot, "cache/toolchains");

/** @param {string} version */
function obtainNode(version) {
  const prefix = join(TOOLCHAINS, `node-${version}`);
  const create = ["micromamba", "create", "-qy", "-p", prefix, "-c", "conda-forge", `nodejs=${version}`];
  if (!existsSync(join(prefix, "bin/node")) && !(succeeds(create) && existsSync(join(prefix, "bin/node"))))
    fail(`Node ${version} could not be installed. It comes from conda-forge, and needs micromamba on PATH.`);
  return join(prefix, "bin");
}

/** @param {string} version */
function obtainNpm(version) {
  const prefix = join(TOOLCHAINS, `npm-${version}`);
  if (!succeeds(["npm", "install", "--prefix", prefix, "--no-audit", "--loglevel=error", `npm@${version}`]))
    fail(`npm ${version} could not be installed.`);
  return join(prefix, "node_modules/.bin");
}

/**
 * A PATH on which `node` and `npm` have these versions. One that is not given stays as it is, or as Node brings it.
 * @param {{ node?: string, npm?: string }} versions
 * @returns {string}
 */
export function pathWith({ node, npm }) {
  return [npm && obtainNpm(npm), node && obtainNode(node), process.env.PATH].filter(Boolean).join(delimiter);
}
