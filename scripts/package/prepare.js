// npm runs this in a clone of its own when it installs from a git URL. npm 10 also runs it for every `npm pack`.
import { setUp } from "../setup/set-up.js";

await setUp({ build: true, sqlite: false });
