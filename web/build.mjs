// Builds the web client: `node web/build.mjs OUTDIR` writes index.html and content-hashed files
// under assets/, each with a .gz twin. With --pseudo, the words are those of pseudo.mjs.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { pseudoCatalogue } from "./pseudo.mjs";
import { target } from "./targets.mjs";

const web = dirname(fileURLToPath(import.meta.url));
const isPseudo = process.argv[3] === "--pseudo";
if (process.argv.length !== (isPseudo ? 4 : 3)) {
  console.error("Usage: node web/build.mjs OUTDIR [--pseudo]");
  process.exit(2);
}
const out = resolve(process.argv[2] ?? "");

/**
 * @param {string} path
 * @param {Uint8Array | string} contents
 */
function write(path, contents) {
  writeFileSync(join(out, path), contents);
  if (/\.(html|js|css|svg|json)$/.test(path)) {
    writeFileSync(join(out, `${path}.gz`), gzipSync(contents, { level: 9 }));
  }
}

/**
 * @param {string} name
 * @param {Uint8Array | string} contents
 * @returns {string} Its address.
 */
function writeHashed(name, contents) {
  const hash = createHash("sha256").update(contents).digest("hex").slice(0, 8);
  const path = `assets/${name.replace(".", `-${hash}.`)}`;
  write(path, contents);
  return `/${path}`;
}

/** @type {import("esbuild").Plugin} */
const pseudoWords = {
  name: "pseudo",
  setup(bundler) {
    bundler.onLoad({ filter: /words[\\/]en[\\/][^\\/]*json$/ }, ({ path }) => ({
      contents: pseudoCatalogue(readFileSync(path, "utf8")),
      loader: "json",
    }));
  },
};

/**
 * A script finds its files beside itself, so that the client works under any path.
 * @type {import("esbuild").Plugin}
 */
const filesBesideScripts = {
  name: "files",
  setup(bundler) {
    bundler.onLoad({ filter: /\.svg$/ }, ({ path, suffix }) =>
      suffix
        ? undefined
        : {
            contents: `import name from ${JSON.stringify(`${path}?name`)};
              export default new URL(name, import.meta.url).href;`,
          },
    );
  },
};

const built = await build({
  absWorkingDir: web,
  entryPoints: ["src/main.tsx"],
  outdir: join(out, "assets"),
  entryNames: "[name]-[hash]",
  bundle: true,
  splitting: true,
  format: "esm",
  target,
  // esbuild cannot rewrite a newer regular expression, which would then throw in the browser.
  logOverride: { "unsupported-regexp": "error" },
  // It doubts \p{…} only because older browsers have older tables of Unicode.
  supported: { "regexp-unicode-property-escapes": true },
  minify: true,
  charset: "utf8",
  loader: { ".svg": "file", ".woff2": "file" },
  plugins: [filesBesideScripts, ...(isPseudo ? [pseudoWords] : [])],
  metafile: true,
  write: false,
  logLevel: "warning",
}).catch(() => process.exit(1));

const outputs = Object.entries(built.metafile.outputs);
const [script, entry] = outputs.find(([, file]) => file.entryPoint === "src/main.tsx") ?? [];
if (!script || !entry?.cssBundle) throw new Error("The build has no entry point.");
const styles = basename(entry.cssBundle);

rmSync(join(out, "assets"), { recursive: true, force: true });
mkdirSync(join(out, "assets"), { recursive: true });
for (const file of built.outputFiles) {
  const name = basename(file.path);
  // The entry point's style sheet already holds those of the lazily loaded parts.
  if (!name.endsWith(".css") || name === styles) write(`assets/${name}`, file.contents);
}

const icon = writeHashed("icon.svg", readFileSync(join(web, "icon.svg")));
const [touchIcon, ...icons] = [180, 192, 512].map((size) => ({
  src: writeHashed(`icon${size}.png`, readFileSync(join(web, `icons/${size}.png`))),
  sizes: `${size}x${size}`,
  type: "image/png",
}));
const manifest = JSON.parse(readFileSync(join(web, "manifest.json"), "utf8"));
// The die sits well inside its picture, so that a launcher may cut it to any shape.
manifest.icons = ["any", "maskable"].flatMap((purpose) =>
  icons.map((one) => ({ ...one, purpose })),
);
write("manifest.webmanifest", JSON.stringify(manifest));
const head = [
  `<link rel="manifest" href="/manifest.webmanifest">`,
  `<link rel="apple-touch-icon" href="${touchIcon?.src}">`,
  `<link rel="icon" type="image/svg+xml" href="${icon}">`,
  `<link rel="stylesheet" href="/assets/${styles}">`,
  `<script type="module" src="/assets/${basename(script)}"></script>`,
  ...entry.imports
    .filter((chunk) => chunk.kind === "import-statement")
    .map((chunk) => `<link rel="modulepreload" href="/assets/${basename(chunk.path)}">`),
];
const page = readFileSync(join(web, "index.html"), "utf8");
write("index.html", page.replace("<!-- assets -->", head.join("\n    ")));
