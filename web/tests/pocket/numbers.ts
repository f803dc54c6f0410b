// The cores' numbers, from WebAssembly in Chromium and from the program.
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import type { Page } from "playwright-core";
import { program, sharedBrowser } from "../harness";

const built = "build/wasm";

export const fromProgram = (...words: string[]) =>
  execFileSync(program, words, { encoding: "utf8" }).trim();

/** The calls are those of bench/pocket/numbers.cpp. */
export async function withModule(
  use: (count: (...call: string[]) => Promise<string>, page: Page) => unknown,
) {
  const entryPoints = ["web/tests/pocket/numbers-page.ts"];
  const { outputFiles } = await build({
    entryPoints,
    bundle: true,
    globalName: "numbers",
    write: false,
  });
  const page = await (await sharedBrowser()).newPage();
  try {
    await page.route("**/*", (route) => {
      const { pathname } = new URL(route.request().url());
      return route.fulfill(pathname === "/" ? { body: "" } : { path: join(built, pathname) });
    });
    await page.goto("http://localhost/");
    await page.addScriptTag({ content: outputFiles[0]?.text ?? "" });
    const late = JSON.stringify(readdirSync(join(built, "late")));
    const count = await page.evaluateHandle<(call: string[]) => string>(`numbers.start(${late})`);
    await use((...call) => count.evaluate((run, asked) => run(asked), call), page);
  } finally {
    await page.close();
  }
}
