// The list of the household's games, files in and out, and the scoreboard.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import type { Page } from "playwright-core";
import { seatPath } from "../../src/kit/household/tables";
import { becomeNew } from "../family/helpers";
import { assertAccessible, browserTest, laptop, type Parlour, phone } from "../harness";
import { person, press, sees } from "./helpers";

interface Opened {
  id: string;
  host_token: string;
  tokens: string[];
}

/** Ben mates Ann, unless `moves` stops short. */
async function chessGame(parlour: Parlour, moves = ["f3", "e5", "g4", "Qh4"]): Promise<Opened> {
  const seats = [person("<i>Ann</i>"), person("Ben")];
  const table = await parlour.server.call<Opened>("tables", { game: "chess", seats });
  for (const [ply, action] of moves.entries()) {
    await parlour.server.call(`tables/${table.id}/actions`, { action }, table.tokens[ply % 2]);
  }
  return table;
}

async function visit(page: Page, id: string, ...tokens: string[]): Promise<void> {
  await page.goto(seatPath(id, tokens));
  await page.locator(".table").waitFor();
}

async function importText(page: Page, text: string): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Import")]);
  await chooser.setFiles({ name: "games.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
}

async function exported(page: Page, format: RegExp): Promise<string> {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: format }).click(),
  ]);
  return readFile(await download.path(), "utf8");
}

browserTest("games are listed, scored, exported, deleted and brought back", async (parlour) => {
  const page = await parlour.device(phone);
  await page.getByRole("link", { name: "Your games" }).click();
  await sees(page, "No games yet");
  await assertAccessible(page);

  await chessGame(parlour);
  await page.goBack();
  const [over, begun] = [await chessGame(parlour), await chessGame(parlour, ["e4"])];
  await becomeNew(page, "<i>Ann</i>");
  await becomeNew(page, "Ben");
  await visit(page, over.id, over.host_token, ...over.tokens);
  await visit(page, begun.id, begun.host_token);
  await page.goto("/games");
  await sees(page, "2 games");
  assert.deepEqual(await page.locator(".shelf-words b").allTextContents(), [
    "Ben's turn",
    "Ben wins!",
  ]);
  const review = page.getByRole("link", { name: /^Review/ });
  assert.equal(await review.getAttribute("href"), `/table/${over.id}/review`);
  await assertAccessible(page);

  await page.getByRole("link", { name: "Scoreboard" }).click();
  const score = page.getByRole("row", { name: /^Ben/ }).getByRole("cell");
  await sees(page, "<i>Ann</i>");
  assert.deepEqual(await score.allTextContents(), ["1", "0", "1"]);
  await assertAccessible(page);
  await page.goBack();

  await press(page, "Export all");
  const records = await exported(page, /^Parlour record/);
  await page.getByText("Narrow it down").click();
  await page.getByRole("radio", { name: "Finished" }).check();
  await sees(page, "One game");
  await page.getByText("Ben's turn").waitFor({ state: "detached" });
  await page.getByRole("button", { name: /^Export Chess/ }).click();
  const pgn = await exported(page, /^PGN/);
  assert.match(pgn, /Qh4# 0-1/);

  const bin = page.getByRole("button", { name: /^Delete Chess/ });
  await bin.click();
  await assertAccessible(page);
  await press(page, "Keep it");
  await parlour.server.call(`tables/${over.id}`);
  await bin.click();
  await press(page, "Delete for good");
  await sees(page, "No game matches");
  await assert.rejects(parlour.server.call(`tables/${over.id}`), /not_found/);

  await importText(page, records);
  await sees(page, "Imported one game.");
  await sees(page, "One game was here already.");
  await press(page, "Done");
  await importText(page, `${pgn}1. e5 *`);
  await sees(page, "One game was here already.");
  await sees(page, /^Game 2, line \d+: .*e5/);
  await assertAccessible(page);
  await page.reload();
  await sees(page, "2 games");
  await page.getByRole("link", { name: /Ben wins.*imported/ }).click();
  await page.locator(".ending").waitFor();
  await sees(page, "Imported");
  assert.equal(await page.getByText("Away").count(), 0);

  // Its mistakes go to the person with that name.
  await page.goto("/games");
  await review.click();
  await sees(page, "Ben won.");
  await sees(page, "Kept for <i>Ann</i> to practise");
});

browserTest("a file too long for one request is imported whole", async (parlour) => {
  await parlour.server.kill();
  parlour.server.flags = ["--max-import-games=3", "--max-import-bytes=9000"];
  await parlour.server.start();
  parlour.allowConsoleError(/413/);
  const page = await parlour.device(phone);
  await page.goto("/games");
  const games = Array.from({ length: 7 }, (_, round) => `[Round "${round}"]\n\n1. e4 *\n\n`);
  await importText(page, `${games.join("")}[Round "last"]\n\n1. e5 *\n`);
  await sees(page, "Imported 7 games.");
  await sees(page, /^Game 8, line (29|31): .*e5/);
  await press(page, "Done");

  await press(page, "Export all");
  const records = await exported(page, /^Parlour record/);
  assert.ok(records.length > 9000);
  await importText(page, records);
  await sees(page, "7 games were here already.");
  await press(page, "Done");
  await importText(page, "1. d4 (1. Ke2) d5 *");
  await sees(page, /^Game 1, line 1: .*Ke2/);
});

browserTest("a game is gone once nobody has it, and its watchers are told", async (parlour) => {
  const [host, guest] = [await parlour.device(laptop), await parlour.device(laptop)];
  const { id, host_token, tokens } = await chessGame(parlour, ["e4"]);
  await visit(host, id, host_token, ...tokens.slice(0, 1));
  await visit(guest, id, ...tokens.slice(1));
  await guest.goto("/games");
  await guest.getByRole("button", { name: /^Delete Chess/ }).click();
  await press(guest, "Delete for good");
  await sees(guest, "No games yet");
  await guest.goto(`/table/${id}`);
  await sees(guest, "Watching");

  parlour.allowConsoleError(/ERR_FAILED/);
  await host.route(/\/games\?/, (route) => route.abort(), { times: 1 });
  await host.goto("/games");
  await sees(host, "Parlour cannot be reached");
  await press(host, "Try again");
  await host.getByRole("button", { name: /^Delete Chess/ }).click();
  await sees(host, "It is still being played.");
  await press(host, "Delete for good");
  await sees(guest, "This game has been deleted");
});
