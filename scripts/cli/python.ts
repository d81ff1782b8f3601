import { join } from "node:path";
import { Command } from "commander";
import { packageRoot } from "#lib/server/host/installation.ts";

export const command: Command = new Command("python")
  .addHelpText("after", '\nExample:\n  pip install "$(xrl python)"')
  .action(() => console.log(join(packageRoot, "python")));
