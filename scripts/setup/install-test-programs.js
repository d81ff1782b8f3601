// For CI, which runs this while it builds. Whatever is still missing afterwards, the tests that need it obtain or name.
import { installWithApt } from "./apt.js";
import { CHROMIUM_PACKAGES, findChromium } from "./chromium.js";
import { findPostgresql } from "./postgresql.js";
import { findProgram, missingReferences, PROGRAMS } from "./programs.js";
import { obtainPython } from "./python.js";

const programs = /** @type {import("./programs.js").Program[]} */ (Object.keys(PROGRAMS));
const missing = [
  ...(findChromium() ? [] : CHROMIUM_PACKAGES),
  ...(findPostgresql() ? [] : ["postgresql"]),
  ...programs.filter((program) => !findProgram(program)).map((program) => PROGRAMS[program].debian),
  ...missingReferences(),
];
if (missing.length > 0) installWithApt(...missing);
obtainPython();
