// `node web/test.mjs [PART...] [--name PATTERN] [--jobs N]` runs web/tests/**/*.test.ts, or the files
// whose path holds a PART. They are compiled into one program, so that they share one Chromium.
// A benchmark runs only when its file is named in full.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { build } from "esbuild";

const root = dirname(dirname(fileURLToPath(import.meta.url)));
const { values: options, positionals: wanted } = parseArgs({
  options: { name: { type: "string" }, jobs: { type: "string" } },
  allowPositionals: true,
});
// A browser test spends much of its time waiting, so the whole suite runs two at a time.
const jobs = Number(options.jobs ?? (wanted.length === 0 ? 2 : 1));

/**
 * @param {string} folder
 * @returns {string[]}
 */
function filesUnder(folder) {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesUnder(join(folder, entry.name)) : [join(folder, entry.name)],
  );
}

const tests = filesUnder("web/tests")
  .filter((path) => /\.test\.tsx?$/.test(path) || wanted.some((part) => path.endsWith(`/${part}`)))
  .filter((path) => wanted.length === 0 || wanted.some((part) => path.includes(part)));
if (tests.length === 0) {
  console.error(`No test file's path holds ${wanted.join(" or ")}.`);
  process.exit(2);
}

mkdirSync(join(root, "build"), { recursive: true });
const out = mkdtempSync(join(root, "build", "web-tests-"));
process.on("exit", () => rmSync(out, { recursive: true, force: true }));
const program = join(out, "tests.js");
await build({
  stdin: {
    resolveDir: root,
    contents: `
      import { after, describe } from "node:test";
      import { closeBrowser } from "./web/tests/harness";
      describe("web", { concurrency: ${jobs} }, () => {
        after(closeBrowser);
        ${tests.map((path) => `require(${JSON.stringify(`./${path}`)});`).join("\n")}
      });`,
  },
  absWorkingDir: root,
  outfile: program,
  bundle: true,
  platform: "node",
  format: "esm",
  packages: "external",
  sourcemap: "inline",
  loader: { ".css": "empty", ".svg": "empty" },
  logLevel: "warning",
}).catch(() => process.exit(1));

const flags = ["--enable-source-maps"];
if (process.allowedNodeEnvironmentFlags.has("--test-reporter")) flags.push("--test-reporter=spec");
if (options.name) flags.push(`--test-name-pattern=${options.name}`);
// Node 18 has the browser's `crypto` only when asked.
if (Number.parseInt(process.versions.node, 10) < 20) flags.push("--experimental-global-webcrypto");
const run = spawnSync(process.execPath, [...flags, program], { cwd: root, stdio: "inherit" });
process.exitCode = run.status ?? 1;
