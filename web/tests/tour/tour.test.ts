// Every screen, on the way through each journey: in English, and in a longer, made-up language.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { pseudoCatalogue } from "../../pseudo.mjs";
import { browserTest, repeatsSkipped } from "../harness";
import { Inspector } from "./inspector";
import { journeys } from "./journeys";

let built: string | undefined;

/** The folder of the client in the made-up language, which is built once. */
function pseudoClient(): string {
  if (built) return built;
  const folder = mkdtempSync(join(tmpdir(), "parlour-pseudo-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  execFileSync(process.execPath, ["web/build.mjs", folder, "--pseudo"]);
  built = folder;
  return folder;
}

for (const language of ["english", "pseudo"] as const) {
  for (const [name, journey] of Object.entries(journeys)) {
    browserTest(
      `${name} (${language})`,
      async (parlour) => {
        if (language === "pseudo") {
          parlour.server.web = pseudoClient();
          await parlour.server.restart();
        }
        const inspector = new Inspector(language);
        await journey(parlour, inspector).finally(() => {
          for (const fault of inspector.faults) console.log(fault);
        });
        assert.equal(inspector.faults.size, 0);
      },
      { skip: language === "pseudo" && repeatsSkipped },
    );
  }
}

test("the made-up language is at least 40% longer", () => {
  const lengthOf = (json: string) => {
    let length = 0;
    JSON.parse(json, (key, value) => {
      if (typeof value === "string" && key !== "by") length += value.replace(/\{.*?\}/g, "").length;
      return value;
    });
    return length;
  };
  const files = readdirSync("words/en").map((name) => readFileSync(`words/en/${name}`, "utf8"));
  const all = `[${files.join()}]`;
  assert.ok(lengthOf(pseudoCatalogue(all)) >= 1.4 * lengthOf(all));
});

browserTest(
  "Chromium reads the manifest, and has every icon at its stated size",
  async (parlour) => {
    const page = await parlour.device();
    const session = await page.context().newCDPSession(page);
    const { errors, data } = await session.send("Page.getAppManifest");
    assert.deepEqual(errors, []);
    const icons: { src: string; sizes: string }[] = JSON.parse(data ?? "").icons;
    assert.ok(icons.some(({ sizes }) => sizes === "512x512"));
    for (const { src, sizes } of icons) {
      const found = await page.evaluate(async (address) => {
        const { width, height } = await createImageBitmap(await (await fetch(address)).blob());
        return `${width}x${height}`;
      }, src);
      assert.equal(found, sizes);
    }
  },
);
