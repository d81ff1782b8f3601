// The two ways in which a program meets the product. The keeper asks a release, and the tests ask today's code.
import { isUtf8 } from "node:buffer";
import { execFile } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { NODE_FLAGS } from "#tests/support/node-flags.ts";

const OWN_BIN = fileURLToPath(new URL("../../bin/xrl.js", import.meta.url));
const SHIFT_CLOCK = fileURLToPath(new URL("shift-clock.cjs", import.meta.url));
const KEPT_HEADERS = ["content-type", "content-disposition", "content-range"];

/** The environment of a process whose clock reads `time` at this moment, and runs on. */
export function clockAt(time) {
  return {
    NODE_OPTIONS: `--require ${JSON.stringify(SHIFT_CLOCK)}`,
    CLOCK_SHIFT_MS: String(new Date(time).getTime() - Date.now()),
  };
}

/** Bytes as JSON can hold them. */
export const pack = (bytes) => (isUtf8(bytes) ? bytes.toString() : { base64: bytes.toString("base64") });
export const unpack = (body) => (body.base64 ? Buffer.from(body.base64, "base64") : Buffer.from(body));

/** `body` is the file that it `writes`, or else its standard output. `blames` lists settings that its errors name. */
export async function askCommand({ args, writes, settings = {} }, { bin = OWN_BIN, cwd, env = {} }) {
  if (writes) rmSync(join(cwd, writes), { force: true });
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(XRL_|DATABASE_URL$|PORT$|FORCE_COLOR$)/.test(name),
  );
  const options = {
    cwd,
    env: { ...Object.fromEntries(inherited), ...env, ...settings },
    encoding: "buffer",
    maxBuffer: 1 << 28,
  };
  const { status, stdout, errors } = await new Promise((resolve) =>
    execFile(process.execPath, [...NODE_FLAGS, bin, ...args], options, (error, stdout, stderr) =>
      resolve({ status: error ? (error.code ?? error.signal) : 0, stdout, errors: String(stderr) }),
    ),
  );
  const isWritten = writes && existsSync(join(cwd, writes));
  return {
    status,
    blames: Object.keys(settings).filter((name) => status !== 0 && errors.includes(name)),
    body: pack(isWritten ? readFileSync(join(cwd, writes)) : stdout),
    errors,
  };
}

/** `as` names whose cookie to send, and `upload` the files whose bytes make the body. */
export async function askServer(request, { url, cookies = {}, cwd = "" }) {
  const { path, method = "GET", as, token, json, upload, form, headers } = request;
  const response = await fetch(url + path, {
    method,
    redirect: "manual",
    headers: {
      origin: url,
      ...(as && { cookie: cookies[as] }),
      ...(token && { authorization: `Bearer ${token}` }),
      ...(json && { "content-type": "application/json" }),
      ...headers,
    },
    body: upload
      ? Buffer.concat(upload.map((name) => readFileSync(join(cwd, name))))
      : (form && new URLSearchParams(form)) || (json && JSON.stringify(json)),
  });
  const body = pack(Buffer.from(await response.arrayBuffer()));
  const policy = response.headers.get("content-security-policy") ?? "";
  return {
    status: response.status,
    headers: Object.fromEntries(
      KEPT_HEADERS.flatMap((name) =>
        response.headers.has(name) ? [[name, response.headers.get(name)]] : [],
      ),
    ),
    mayBeFramed: !response.headers.has("x-frame-options") && !policy.includes("frame-ancestors 'none'"),
    body: typeof body === "string" ? body.replaceAll(url, "http://site") : body,
  };
}

/** The commands that reach a `Site`'s database run in its folder, with these settings. */
export function settingsOf(site) {
  return site.databaseUrl.startsWith("file:")
    ? { XRL_DATA_DIR: site.dataDir }
    : { DATABASE_URL: site.databaseUrl };
}
