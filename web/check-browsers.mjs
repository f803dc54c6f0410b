// Fails on CSS, or a browser API, that a browser of targets.mjs lacks, by MDN's compatibility data.
// Newer CSS may stand inside @supports. A newer API needs a test that it is there, and the comment
// "where supported" on the line before. `node web/check-browsers.mjs [FOLDER]` checks web/src.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, relative, resolve } from "node:path";
import * as css from "css-tree";
import { transformSync } from "esbuild";
import * as ast from "typescript/ast";
import { API } from "typescript/sync";
import { browsers, target } from "./targets.mjs";

/** @typedef {import("@mdn/browser-compat-data").Identifier} Feature */
/** @type {import("@mdn/browser-compat-data").CompatData} */
const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
const folder = resolve(process.argv[2] ?? "web/src");
/** @type {Set<string>} */
const faults = new Set();

/** Refinements that a browser may ignore, with every page still whole and usable. */
const dispensable = new Set([
  ...[
    "cursor",
    "text-wrap",
    "overscroll-behavior",
    "ui-monospace",
    "autocapitalize",
    "autocorrect",
  ],
  ...["forced-colors", "forced-color-adjust", "@page", "print-color-adjust"],
  ...["-webkit-tap-highlight-color", "-webkit-touch-callout"],
]);

/**
 * @param {string} place
 * @param {string} name
 * @param {Feature | undefined} feature
 * @param {(prefix: string) => boolean} hasPrefixed Whether the build has that spelling too.
 */
function check(place, name, feature, hasPrefixed = () => false) {
  const support = feature?.__compat?.support;
  if (!support || dispensable.has(name)) return;
  const lacking = Object.entries(browsers).filter(([browser, oldest]) => {
    const ways = [support[/** @type {keyof typeof support} */ (browser)] ?? []].flat();
    /** @param {string | false | undefined} version */
    const reached = (version) => Number(String(version).replace("≤", "")) <= Number(oldest);
    return !ways.some(
      (way) =>
        reached(way.version_added) &&
        !reached(way.version_removed) &&
        !way.flags &&
        !way.alternative_name &&
        (!way.prefix || hasPrefixed(way.prefix)),
    );
  });
  const names = lacking.map((browser) => browser.join(" ")).join(", ");
  if (names) faults.add(`${place}: ${name} is not in ${names}`);
}

/**
 * MDN files a function under the type that it gives, such as color-mix under color.
 * @param {Feature | undefined} tree
 * @param {string} name
 * @returns {Feature | undefined}
 */
function findIn(tree, name) {
  const branches = Object.entries(tree ?? {}).filter(([key]) => key !== "__compat");
  const below = () => branches.map(([, branch]) => findIn(/** @type {Feature} */ (branch), name));
  return tree?.[name] ?? below().find(Boolean);
}

/** @param {string} unit */
function unitFeature(unit) {
  const { length } = data.css.types ?? {};
  const viewport = { d: "dynamic", l: "large", s: "small" }[/^([dls])v/.exec(unit)?.[1] ?? ""];
  if (viewport) return length?.[`viewport_percentage_units_${viewport}`];
  return length?.[unit.startsWith("cq") ? "container_query_length_units" : unit];
}

/** @param {string} path */
function checkStyles(path) {
  const text = readFileSync(path, "utf8");
  const built = transformSync(text, { loader: "css", target }).code;
  const { properties, selectors, types, "at-rules": rules } = data.css;
  css.walk(css.parse(text, { positions: true, parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return this.skip;
    if (node.type === "Declaration" && dispensable.has(node.property)) return this.skip;
    const place = `${relative(".", path)}:${node.loc?.start.line}`;
    /** @type {(name: string, feature: Feature | undefined) => void} */
    const need = (name, feature) =>
      check(place, name, feature, (prefix) => built.includes(prefix + name));
    const property = properties?.[this.declaration?.property ?? ""];
    if (node.type === "Atrule") need(`@${node.name}`, rules?.[node.name]);
    if (node.type === "Feature") need(node.name, rules?.media?.[node.name]);
    if (node.type === "Declaration") need(node.property, properties?.[node.property]);
    if (node.type === "Identifier") need(node.name, property?.[node.name]);
    if (node.type === "Function") need(`${node.name}()`, findIn(types, node.name));
    if (node.type === "Dimension") need(node.unit, unitFeature(node.unit));
    const isPseudo = node.type === "PseudoClassSelector" || node.type === "PseudoElementSelector";
    // A vendor's own selector is meant for its browser alone.
    if (isPseudo && !node.name.startsWith("-")) need(`:${node.name}`, selectors?.[node.name]);
    return undefined;
  });
}

/**
 * @param {string} owner An interface or a built-in object.
 * @param {string} member
 */
function memberFeature(owner, member) {
  const { builtins } = data.javascript;
  const of = data.api[owner] ?? builtins?.[owner] ?? builtins?.Intl?.[owner];
  return of?.[member] ?? of?.[`${member}_static`];
}

/**
 * The names of a type and its ancestors, under one of which MDN lists each member.
 * @param {import("typescript/sync").Type | undefined} type
 * @returns {string[]}
 */
function ownersOf(type) {
  if (!type) return [];
  if (type.isUnionType() || type.isIntersectionType()) return type.getTypes().flatMap(ownersOf);
  const name = type.getSymbol()?.name.replace(/^Readonly/, "") ?? "";
  return [name, ...(type.getBaseTypes() ?? []).flatMap(ownersOf)];
}

/**
 * @param {import("typescript/sync").Project} project
 * @param {string} path
 */
function checkScript({ program, checker }, path) {
  const file = program.getSourceFile(path);
  if (!file) throw new Error(`${path} is not in tsconfig.json.`);
  const lines = file.text.split("\n");
  /** @type {ast.Identifier[]} */
  const names = [];
  /** @param {ast.Node} node */
  const collect = (node) => {
    if (ast.isIdentifier(node)) names.push(node);
    else if (!ast.isTypeNode(node)) node.forEachChild(collect);
  };
  collect(file);
  for (const [index, symbol] of checker.getSymbolAtLocation(names).entries()) {
    const node = /** @type {ast.Identifier} */ (names[index]);
    const { parent, text } = node;
    const { line } = file.getLineAndCharacterOfPosition(node.getStart());
    if (/where supported/i.test(lines[line - 1] ?? "")) continue;
    const place = `${relative(".", path)}:${line + 1}`;
    if (ast.isJsxAttribute(parent)) check(place, text, data.html.global_attributes?.[text]);
    if (!symbol?.declarations.some((one) => /\/lib\.[\w.]+\.d\.ts$/.test(one.path))) continue;
    const isMember = ast.isPropertyAccessExpression(parent) && parent.name === node;
    const holder = isMember ? parent.expression : undefined;
    const spelt = holder?.getText().split(".").at(-1) ?? "globalThis";
    const isGlobal = spelt === "globalThis" || spelt === "window";
    const global = data.api[text] ?? data.javascript.builtins?.[text];
    const owners = isGlobal
      ? ["Window"]
      : [spelt, ...ownersOf(holder && checker.getTypeAtLocation(holder))];
    const member = owners.map((owner) => memberFeature(owner, text)).find(Boolean);
    check(place, isGlobal ? text : `${spelt}.${text}`, member ?? (isGlobal ? global : undefined));
  }
}

const paths = readdirSync(folder, { recursive: true }).map((name) => join(folder, String(name)));
for (const path of paths.filter((name) => name.endsWith(".css"))) checkStyles(path);
const scripts = paths.filter((name) => /\.tsx?$/.test(name));
const compiler = new API();
const { options } = compiler.parseConfigFile(resolve("tsconfig.json"));
const project = compiler.createProgram(scripts, options).getProject();
for (const path of scripts) checkScript(project, path);
compiler.close();

for (const fault of faults) console.error(fault);
process.exitCode = faults.size > 0 ? 1 : 0;
