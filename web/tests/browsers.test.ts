import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { twoPeople } from "./chess-helpers";
import { assertFits, browserTest, laptop, phone, phoneOnSide } from "./harness";

const styles = `a { width: 50cqw; }
a { fill: color-mix(in srgb, red, blue); }
a { grid-template-rows: subgrid; }
@container (width > 1px) { a { top: 0; } }
a:user-valid { height: 1dvh; user-select: none; }
@supports (width: 1cqw) { a { width: 1cqw; } }`;

const script = `AbortSignal.timeout(1);
document.body.showPopover();
new OffscreenCanvas(1, 1);
window.requestIdleCallback(() => {});
structuredClone([1].at(0));
// Where supported.
navigator.wakeLock;`;

test("the browser check names what is too new, and nothing else", async (context) => {
  const folder = mkdtempSync("build/planted-");
  context.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "a.css"), styles);
  writeFileSync(join(folder, "a.ts"), script);
  const run = await promisify(execFile)(process.execPath, ["web/check-browsers.mjs", folder]).catch(
    (failure) => failure,
  );
  assert.equal(run.code, 1);
  assert.deepEqual(
    [...run.stderr.matchAll(/: (\S+) is not in/g)].map(([, name]) => name),
    [
      ...["cqw", "color-mix()", "subgrid", "@container", ":user-valid"],
      ...["AbortSignal.timeout", "body.showPopover", "OffscreenCanvas", "requestIdleCallback"],
    ],
  );
});

browserTest("without container queries, a board still fills its place", async (parlour) => {
  const page = await parlour.device(phone);
  // Misspelt, they are as unknown to Chromium as they are to Safari 15.
  await page.route("**/*.css", async (route) => {
    const text = await (await route.fetch()).text();
    const body = text.replace(/container|(?<=\d)cq/g, "unknown");
    await route.fulfill({ contentType: "text/css", body });
  });
  await parlour.sit(page, twoPeople);
  for (const { viewport } of [phone, phoneOnSide, laptop]) {
    await page.setViewportSize(viewport);
    const frame = await page.locator(".board-frame").boundingBox();
    const place = await page.locator(".table-board").boundingBox();
    assert.ok(frame && place && frame.width > 300);
    assert.equal(frame.width, frame.height);
    assert.equal(frame.width, Math.min(place.width, place.height));
    await assertFits(page);
  }
});
