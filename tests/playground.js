// A stand-in for the Rust Playground's /execute, on loopback: the same request
// and reply, crates, ten seconds and limit on output. Its messages are this
// machine's rustc's, between the lines that Cargo would add.
//
//   node playground.js [PORT]     prints its address, and serves until stdin ends
import { execFileSync, spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

/** Those of the Playground's crates that the book uses. It has neither `janken` nor `harness`. */
const CRATES = ["rand", "num_bigint", "num_rational", "unicode_normalization"];
const MILLISECONDS = 10_000;
const MOST_BYTES = 640 * 1024;

/** @typedef {{channel: string, mode: string, edition: string, crateType: string, tests: boolean, code: string}} Request */

/**
 * Has Cargo build the crates, and gives the arguments that lead rustc to them.
 * @returns {string[]}
 */
function libraries() {
  const args = ["build", "--quiet", "--package=harness", "--message-format=json"];
  const output = execFileSync("cargo", args, { cwd: new URL("..", import.meta.url), encoding: "utf8" });
  return output
    .trim()
    .split("\n")
    .flatMap((line) => {
      const { target, filenames = [] } = JSON.parse(line);
      const file = filenames.find((/** @type {string} */ name) => name.endsWith(".rlib"));
      if (!file) return [];
      return [
        `-Ldependency=${dirname(file)}`,
        ...(CRATES.includes(target.name) ? [`--extern=${target.name}=${file}`] : []),
      ];
    });
}

/** @type {(program: string, args: string[], cwd: string, signal: AbortSignal) => Promise<{stdout: string, stderr: string, code: number | null}>} */
const run = (program, args, cwd, signal) =>
  new Promise((resolve, reject) => {
    const child = spawn(program, args, { cwd, signal, killSignal: "SIGKILL", stdio: ["ignore", "pipe", "pipe"] });
    const printed = { stdout: "", stderr: "" };
    for (const stream of /** @type {const} */ (["stdout", "stderr"])) {
      child[stream].setEncoding("utf8").on("data", (text) => {
        printed[stream] += text;
        const bytes = printed.stdout.length + printed.stderr.length;
        if (bytes > MOST_BYTES && child.kill("SIGKILL"))
          reject(new Error(`Generated ${bytes} bytes of output, exiting`));
      });
    }
    child.on("error", (error) => reject(signal.aborted ? new Error("The operation timed out") : error));
    child.on("close", (code) => resolve({ ...printed, code }));
  });

/** @type {(request: Request, flags: string[]) => Promise<object>} */
async function execute({ channel, mode, edition, crateType, tests, code }, flags) {
  const isKnown = channel === "stable" && ["debug", "release"].includes(mode) && crateType === "bin" && tests === false;
  if (!isKnown || typeof code !== "string") throw new Error("Unable to deserialize request");
  const signal = AbortSignal.timeout(MILLISECONDS);
  const folder = mkdtempSync(join(tmpdir(), "playground-"));
  try {
    mkdirSync(join(folder, "src"));
    writeFileSync(join(folder, "src/main.rs"), code);
    const args = ["src/main.rs", `--edition=${edition}`, "-o", "playground", mode === "release" ? "-O" : "-g"];
    const built = await run("rustc", [...args, ...flags], folder, signal);
    const said = `   Compiling playground v0.0.1 (/playground)\n${built.stderr}`;
    if (built.code !== 0) {
      const stderr = `${said}error: could not compile \`playground\` (bin "playground")\n`;
      return { success: false, exitDetail: "Exited with status 101", stdout: "", stderr };
    }
    const ran = await run(join(folder, "playground"), [], folder, signal);
    const stderr = `${said}    Finished \`${mode}\` profile\n     Running \`target/${mode}/playground\`\n${ran.stderr}`;
    return { success: ran.code === 0, exitDetail: `Exited with status ${ran.code}`, stdout: ran.stdout, stderr };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/**
 * Starts the stand-in.
 * @param {number} port 0 picks a free one.
 * @returns {Promise<{url: string, close: () => void}>}
 */
export async function startPlayground(port = 0) {
  const flags = libraries();
  const server = createServer(async (request, response) => {
    response.setHeader("Access-Control-Allow-Origin", "*");
    response.setHeader("Access-Control-Allow-Headers", "Content-Type");
    /** @type {(status: number, body: object) => void} */
    const reply = (status, body) =>
      void response.writeHead(status, { "Content-Type": "application/json" }).end(JSON.stringify(body));
    if (request.method === "OPTIONS") return reply(200, {});
    if (request.method !== "POST" || request.url !== "/execute") return reply(404, { error: "Not found" });
    try {
      reply(200, await execute(/** @type {Request} */ (await json(request)), flags));
    } catch (error) {
      reply(500, { error: /** @type {Error} */ (error).message });
    }
  });
  await new Promise((resolve) => server.listen(port, "127.0.0.1", () => resolve(null)));
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${address.port}`, close: () => server.close().closeAllConnections() };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { url, close } = await startPlayground(Number(process.argv[2] ?? 0));
  console.log(url);
  process.stdin.on("end", close).resume();
}
