// Whole games, by tapping the board.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import {
  assertAccessible,
  assertFits,
  browserTest,
  laptop,
  nextTurn,
  openSetup,
  type Parlour,
  phone,
  startGame,
} from "./harness";
import { assertBoardIsCurrent, people, playOn } from "./ludo-support";

const computer = { kind: "computer" };

async function playThroughAKillAndAReload(parlour: Parlour, page: Page): Promise<void> {
  assert.equal(await playOn(parlour, page, 4), false);
  await nextTurn(page);
  await parlour.server.restart();
  assert.equal(await playOn(parlour, page, 4), false);
  await page.reload();
  await assertBoardIsCurrent(parlour, page);
  await assertFits(page);
  await playOn(parlour, page);
  await assertBoardIsCurrent(parlour, page);
  await page.getByText("was first to bring all four pieces home.").first().waitFor();
  assert.equal(await page.locator(".ludo-crown").count(), 1);
  await assertFits(page);
}

browserTest("a classic game on a phone, from the home page to its end", async (parlour) => {
  const page = await parlour.device(phone);
  await openSetup(page, "ludo");
  await startGame(page);
  await playThroughAKillAndAReload(parlour, page);
  await assertAccessible(page);
});

browserTest("a classic game on a laptop, with the player's base nearest", async (parlour) => {
  const page = await parlour.device(laptop);
  await parlour.sit(page, {
    game: "ludo",
    seats: [
      { kind: "human", side: "yellow" },
      { ...computer, side: "red" },
    ],
    start: { pieces: { red: [-1, -1, 56, 56], yellow: [26, 48, 56, 56] } },
    pace_ms: 0,
  });
  const board = await page.locator(".ludo-board").boundingBox();
  const yard = await page.locator(".ludo-board .colour-yellow .ludo-well").boundingBox();
  assert.ok(board && yard && yard.x < board.x + 40 && yard.y > board.y + board.height / 2);
  await playThroughAKillAndAReload(parlour, page);
});

browserTest("a two-dice game and a team game", async (parlour) => {
  const page = await parlour.device(phone);
  await parlour.sit(page, {
    game: "ludo",
    rules: { preset: "two-dice", pieces_to_win: 2 },
    seats: [...people(1), computer],
    start: { pieces: { red: [-1, 30, 30, 45], yellow: [-1, 30, 30, 45] } },
    pace_ms: 0,
  });
  await playOn(parlour, page);
  await assertBoardIsCurrent(parlour, page);
  await page.getByText("was first to bring two pieces home.").first().waitFor();

  const late = [-1, -1, 38, 47];
  await parlour.sit(page, {
    game: "ludo",
    rules: { teams: true, pieces_to_win: 1 },
    seats: [...people(2), computer, computer],
    start: { pieces: { red: late, green: late, yellow: late, blue: late } },
    pace_ms: 0,
  });
  await playOn(parlour, page);
  await page
    .getByText(/(Red and Yellow|Green and Blue) were the first team home/)
    .first()
    .waitFor();
  assert.equal(await page.locator(".ludo-crown").count(), 2);
});
