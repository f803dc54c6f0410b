// Whole games, by tapping the board.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { distance } from "../src/ludo/drawing/layout";
import { Track } from "../src/ludo/track";
import {
  acting,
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
import {
  assertBoardIsCurrent,
  enterRoll,
  middleOf,
  people,
  piece,
  playOn,
  sitAt,
  tapMove,
  tapOn,
} from "./ludo-support";
import { inBothEditions } from "./pocket/editions";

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

inBothEditions("a two-dice game and a team game", async (parlour) => {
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

browserTest("six play on a phone, each beside their own base", async (parlour) => {
  const page = await parlour.device(phone);
  const late = [-1, -1, 66, 75];
  const { colours } = new Track({ arms: 6 });
  await parlour.sit(page, {
    game: "ludo",
    rules: { arms: 6, teams: true, pieces_to_win: 1 },
    seats: [...people(1), ...Array(5).fill(computer)],
    start: { pieces: Object.fromEntries(colours.map((colour) => [colour, late])) },
    pace_ms: 0,
  });
  await nextTurn(page);
  await assertFits(page);
  const bases = await Promise.all(
    colours.map((colour) => middleOf(page.locator(`.ludo-board .colour-${colour} .ludo-well`))),
  );
  for (const [seat, colour] of colours.entries()) {
    const plate = await middleOf(page.locator(`.player[data-seat="${seat}"]`));
    const far = bases.map((base) => distance(base, plate));
    assert.equal(colours[far.indexOf(Math.min(...far))], colour);
  }
  await playOn(parlour, page);
  await assertBoardIsCurrent(parlour, page);
  assert.equal(await page.locator(".ludo-crown").count(), 2);
});

browserTest("a gate sends a piece round until a capture opens it", async (parlour) => {
  const page = await parlour.device(phone);
  const rules = { preset: "indian-capture", arms: 5 };
  await sitAt(parlour, page, { red: [20, 62], purple: [14] }, rules);
  const shut = page.locator("[data-gate] .ludo-gate:not(.open)");
  await nextTurn(page);
  assert.equal(await shut.count(), 2);
  await enterRoll(page, 2);
  await acting(page, () => tapMove(page, "62+2"));
  await piece(page, "red", -2).waitFor();
  await enterRoll(page, 1);
  await enterRoll(page, 3);
  await acting(page, () => tapMove(page, "-2+3"));
  await page.locator(".narration", { hasText: "That opened the way home for Ann." }).waitFor();
  await assertBoardIsCurrent(parlour, page);
  assert.equal(await shut.count(), 1);
  await assertAccessible(page);
});

browserTest(
  "a player who is done rolls for the partner, and the die goes to them",
  async (parlour) => {
    const page = await parlour.device({ ...phone, viewport: { width: 768, height: 1024 } });
    const out = { red: [55, 56, 56, 56], green: [], yellow: [1, 15], blue: [] };
    await sitAt(parlour, page, out, { teams: true, partner_rolls: true });
    for (const face of [1, 2, 2]) await enterRoll(page, face);
    await acting(page, () => tapMove(page, "1+2"));
    for (const face of [2, 4]) await enterRoll(page, face);
    await page.locator(".narration", { hasText: "Ann rolled a four for Cat." }).waitFor();
    await page.waitForFunction(() => {
      const [die, place] = [".dice-tray", '.player[data-seat="0"] .die-place'].map((selector) =>
        document.querySelector(selector)?.getBoundingClientRect(),
      );
      return (
        die && place && Math.hypot(die.x - place.x, die.y - place.y) < 1 && die.bottom < innerHeight
      );
    });
    await acting(page, () => tapOn(piece(page, "yellow", 15)));
    await piece(page, "yellow", 19).waitFor();
  },
);
