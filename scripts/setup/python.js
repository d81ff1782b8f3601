import { createHash } from "node:crypto";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { projectRoot } from "./project-root.js";
import { fail, succeeds } from "./run.js";

const PACKAGES = [
  "python=3.11",
  "gymnasium=1.2",
  "stable-baselines3=2.7",
  "pytorch=*=cpu*",
  "ale-py=0.9",
  "pillow",
  "pygame",
  "ruff=0.16",
  "mypy=2.3",
  "pytest",
];

/**
 * The folder of a Python that has what the helper's tests need, made from conda-forge unless XRL_TEST_PYTHON names one.
 * @returns {string}
 */
export function obtainPython() {
  if (process.env.XRL_TEST_PYTHON) return join(process.env.XRL_TEST_PYTHON, "bin");
  const contents = createHash("sha256").update(PACKAGES.join()).digest("hex").slice(0, 8);
  const prefix = join(projectRoot, `cache/toolchains/python-${contents}`);
  const whole = join(prefix, ".xrl-whole");
  if (!existsSync(whole)) {
    console.error("▸ Installing Python, Gymnasium and Stable-Baselines3 for the tests…");
    rmSync(prefix, { recursive: true, force: true });
    if (!succeeds(["micromamba", "create", "-qy", "-p", prefix, "-c", "conda-forge", ...PACKAGES]))
      fail("Python could not be installed. It comes from conda-forge, and needs micromamba on PATH.");
    writeFileSync(whole, "");
  }
  return join(prefix, "bin");
}
