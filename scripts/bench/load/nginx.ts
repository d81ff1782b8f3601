import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findProgram } from "../../setup/programs.js";
import { projectRoot } from "../../setup/project-root.js";
import { untilListening } from "./ports.ts";

/** As the manual has it for a large launch. */
const MAIN = "daemon off; master_process off; pid nginx.pid; events { worker_connections 16384; }";

/** Runs the shipped file, with nothing changed but its name, ports and paths. Gives the function that stops it. */
export async function startNginx(options: {
  upstreams: string[];
  httpPort: number;
  httpsPort: number;
}): Promise<() => Promise<void>> {
  const { upstreams, httpPort, httpsPort } = options;
  const folder = mkdtempSync(join(tmpdir(), "xrl-nginx-"));
  // Of the kind that certbot gets.
  const certificate =
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost -keyout privkey.pem -out fullchain.pem";
  execFileSync("openssl", certificate.split(" "), { cwd: folder, stdio: "ignore" });
  const shipped = readFileSync(join(projectRoot, "deploy/nginx.conf"), "utf8")
    .replaceAll("/etc/letsencrypt/live/study.example.org", folder)
    .replace("/var/lib/nginx/xrl", join(folder, "cache"))
    .replaceAll("study.example.org", "localhost")
    .replace("server 127.0.0.1:3000;", upstreams.map((url) => `server ${new URL(url).host};`).join(" "))
    .replace("listen 80", `listen 127.0.0.1:${httpPort}`)
    .replace("listen 443", `listen 127.0.0.1:${httpsPort}`);
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (use) => `${use}_temp_path ${use};`,
  );
  writeFileSync(join(folder, "nginx.conf"), `${MAIN} http { ${scratch.join(" ")}\n${shipped} }`);
  const program = findProgram("nginx");
  if (!program) throw new Error("This needs nginx.");
  const nginx = spawn(program, ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { stdio: "inherit" });
  const ended = once(nginx, "exit");
  await untilListening(httpsPort);
  return async () => {
    nginx.kill();
    await ended;
    rmSync(folder, { recursive: true });
  };
}
