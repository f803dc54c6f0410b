// Runs web/tests/**/*.test.ts, or those whose path holds one of the arguments. Node 18 cannot read
// TypeScript, so they are compiled first. A benchmark runs only when its file is named in full.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const root = dirname(dirname(fileURLToPath(import.meta.url)));
const wanted = process.argv.slice(2);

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
await build({
  absWorkingDir: root,
  entryPoints: tests,
  outdir: out,
  outbase: "web/tests",
  bundle: true,
  platform: "node",
  format: "esm",
  packages: "external",
  sourcemap: "inline",
  loader: { ".css": "empty", ".svg": "empty" },
  logLevel: "warning",
}).catch(() => process.exit(1));

// One file at a time, since each has a browser and a server of its own.
const failed = tests.filter((test) => {
  const compiled = join(out, test.slice("web/tests/".length).replace(/\.tsx?$/, ".js"));
  const flags = ["--enable-source-maps"];
  if (process.allowedNodeEnvironmentFlags.has("--test-reporter")) {
    flags.push("--test-reporter=spec");
  }
  // Node 18 has the browser's `crypto` only when asked.
  if (Number.parseInt(process.versions.node, 10) < 20)
    flags.push("--experimental-global-webcrypto");
  const run = spawnSync(process.execPath, [...flags, compiled], { cwd: root, stdio: "inherit" });
  return run.status !== 0;
});
if (failed.length > 0) {
  console.error(`Failed: ${failed.join(", ")}`);
  process.exitCode = 1;
}
