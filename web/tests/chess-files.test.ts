// PGN on its way in and out of the page.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import type { Page } from "playwright-core";
import { button, downloaded, play, reads, tap, twoPeople } from "./chess-helpers";
import {
  assertAccessible,
  assertFits,
  browserTest,
  chooseFromMenu,
  phone,
  program,
} from "./harness";

async function openText(page: Page, opener: string, text: string): Promise<void> {
  await button(page, opener).click();
  await page.getByRole("textbox").fill(text);
  await button(page, "Open the text").click();
}

browserTest("a bad variation is reported, and a mate exports with its result", async (parlour) => {
  const page = await parlour.device(phone);
  await page.goto("/chess/analysis");
  await openText(page, "Open", "1. f3 e5\n2. g4 (2. Ke3 d5)");
  await reads(page, /Line 2: A variation cannot be played, and is kept as a comment\. 2\. Ke3/);
  await assertFits(page);
  await assertAccessible(page);
  await button(page, "Close").click();
  await button(page, "2. g4").click();
  await tap(page, "d8");
  await page.getByLabel("h4, can move here").waitFor();
  await tap(page, "h4");
  await button(page, /Qh4#/).waitFor();
  await button(page, "Export").click();
  const pgn = await downloaded(page, () => button(page, "Save PGN").click());
  assert.match(pgn, /\[Result "0-1"\].*\{\(2\. Ke3 d5\)\} 2\.\.\. Qh4# 0-1/s);
});

browserTest("a review's export keeps the file's annotator and marks", async (parlour) => {
  const page = await parlour.device(phone);
  await page.goto("/chess/review");
  const text = '[Annotator "Gran"]\n\n1. f3 e5 2. g4!? Qh4# 0-1';
  await openText(page, "Open a PGN", text);
  const pgn = await downloaded(page, () => button(page, "Save annotated PGN").click());
  assert.match(pgn, /\[Annotator "Gran"\]/);
  assert.match(pgn, /g4\s+\$5\s+\{/);
  assert.equal(
    pgn.trim(),
    execFileSync(program, ["review", "-"], { input: text, encoding: "utf8" }).trim(),
  );

  const game = { moves: ["f3", "e5"] };
  const { notes } = await parlour.server.call<{ notes: object[] }>("games/chess/review", game);
  const [first, second] = notes;
  for (const damaged of [[first], [first, 7], [first, { ...second, line: ["e2e4"] }]]) {
    const asked = parlour.server.call("games/chess/review-pgn", { game, notes: damaged });
    await assert.rejects(asked, /chess\.review\.bad_notes/);
  }
});

browserTest("a table's PGN is known again when it is imported", async (parlour) => {
  const page = await parlour.device(phone);
  await parlour.sit(page, { ...twoPeople, rules: { draws: "claim" } });
  await play(page, "g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1");
  await button(page, "Claim a draw by Ng8").click();
  await reads(page, "Black claimed a draw");
  const pgn = await downloaded(page, () => chooseFromMenu(page, "Save as PGN"));
  assert.match(pgn, /\[ParlourId "\w+"\].*4\. Ng1 Ng8 1\/2-1\/2/s);
  await page.goto("/games");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, "Import").click(),
  ]);
  const buffer = Buffer.from(`${pgn}1. d4 (1. d5) d5 *`);
  await chooser.setFiles({ name: "games.pgn", mimeType: "text/plain", buffer });
  await reads(page, "One game was here already.");
  await reads(page, /Game 2, line \d+: A variation cannot be played/);
});
