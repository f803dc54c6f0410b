// Whole games of chess, from the home page to the end.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { openingFen } from "../src/chess/placement";
import {
  button,
  downloaded,
  marked,
  play,
  reads,
  sees,
  square,
  tap,
  twoPeople,
} from "./chess-helpers";
import {
  acting,
  assertAccessible,
  assertFits,
  browserTest,
  chooseFromMenu,
  laptop,
  nextTurn,
  openSetup,
  phone,
  startGame,
  tableId,
} from "./harness";
import { inBothEditions } from "./pocket/editions";

const scholarsMate = "r1bqkb1r/pppp1Qpp/2n2n2/4p3/2B1P3/8/PPPP1PPP/RNB1K1NR";

for (const [size, device] of Object.entries({ phone, laptop })) {
  inBothEditions(
    `on a ${size}, a game outlives a kill and a reload, to mate and a rematch`,
    async (parlour) => {
      const page = await parlour.device(device);
      await parlour.sit(page, twoPeople);
      await tap(page, "g1");
      assert.deepEqual(await marked(page, "step"), ["f3", "h3"]);
      await play(page, "e2e4 e7e5");
      await parlour.server.restart();
      await play(page, "f1c4 b8c6");
      await page.reload();
      await play(page, "d1h5 g8f6");
      assert.deepEqual(await marked(page, "last"), ["f6", "g8"]);
      await reads(page, "Ben moved a knight from g8 to f6.");
      await assertFits(page);
      await play(page, "h5f7");
      await reads(page, "White wins by checkmate");
      await sees(page, scholarsMate);
      assert.deepEqual(await marked(page, "check"), ["e8"]);
      // On a phone the podium has taken the plates' room.
      const state = size === "phone" ? "attached" : "visible";
      await page.getByLabel("One point ahead").waitFor({ state });

      await tap(page, "e8", "f7");
      await reads(page, "Your king cannot take on f7: the bishop on c4 guards it");
      await page.locator('[data-shape="c4f7"]').waitFor();
      await assertFits(page);
      await assertAccessible(page);

      const first = tableId(page);
      await button(page, "Rematch").click();
      await page.waitForURL((url) => !url.pathname.includes(first));
      await sees(page, openingFen);
      await play(page, "f2f3 e7e5 g2g4 d8h4");
      await reads(page, "Ann wins!");
      const { seats } = await parlour.state(page);
      assert.deepEqual(seats.map(({ name, side, wins }) => `${name} ${side} ${wins}`).sort(), [
        "Ann black 2",
        "Ben white 0",
      ]);
      assert.match(await page.locator(".podium").innerText(), /Ann\s+1st\s+2/);
    },
  );
}

inBothEditions(
  "two taps start a game against the computer, which answers and can be looked back on",
  async (parlour) => {
    const page = await parlour.device(phone);
    await openSetup(page, "chess");
    await startGame(page);
    await play(page, "g1f3");
    await nextTurn(page);
    const { played, position } = await parlour.state<{ position: { fen: string } }>(page);
    assert.equal(played.length, 2);
    await sees(page, position.fen);

    await button(page, "Look back").click();
    await sees(page, "rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R");
    await tap(page, "e4");
    await sees(page, position.fen);

    await acting(page, () => chooseFromMenu(page, "Take back a move"));
    await sees(page, openingFen);
    await chooseFromMenu(page, "Rules of this game");
    await reads(page, "It is a draw at once");
    await assertAccessible(page);
  },
);

async function press(page: Page, keys: string): Promise<void> {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

const focusedLabel = (page: Page) => page.evaluate(() => document.activeElement?.ariaLabel);

const hears = (page: Page, text: string) =>
  page.locator("[aria-live], [role=log]").getByText(text).first().waitFor({ state: "attached" });

browserTest("a game is played by keyboard alone, and heard", async (parlour) => {
  const page = await parlour.device(laptop);
  await parlour.sit(page, twoPeople);
  await nextTurn(page);
  for (let tabs = 0; (await focusedLabel(page)) !== "e2, white pawn"; tabs++) {
    assert.ok(tabs < 8, "the board is a few tabs from the top");
    await press(page, "Tab");
  }
  await press(page, "ArrowRight Enter ArrowUp");
  await hears(page, "The pawn can go to f3 and f4.");
  assert.equal(await focusedLabel(page), "f3, can move here");
  await acting(page, () => press(page, "Space"));
  await hears(page, "Ann moved a pawn from f2 to f3.");

  await nextTurn(page);
  await press(page, "/");
  await page.getByRole("textbox", { name: "Your move" }).waitFor();
  await page.keyboard.type("resign\n");
  await reads(page, "“resign” is not a chess move.");
  await page.keyboard.type("Nf5\n");
  await page.getByRole("alert").getByText("f5").waitFor();
  await assertAccessible(page);
  await acting(page, () => page.keyboard.type("e5\n"));
  await page.getByRole("dialog").waitFor({ state: "detached" });

  await nextTurn(page);
  await acting(page, () => press(page, "ArrowRight ArrowDown Enter ArrowUp ArrowUp Enter"));
  await nextTurn(page);
  await press(page, "PageUp Home ArrowRight ArrowRight ArrowRight Enter End");
  await press(page, "ArrowDown ArrowDown ArrowDown ArrowDown Enter");
  await hears(page, "Checkmate!");
  assert.equal(await square(page, "e1").getAttribute("aria-label"), "e1, white king, in check");

  const pgn = await downloaded(page, () => chooseFromMenu(page, "Save as PGN"));
  assert.match(pgn, /\[White "Ann"\]\n\[Black "Ben"\]\n\[Result "0-1"\]/);
  assert.match(pgn, /1\. f3 e5 2\. g4 Qh4# 0-1/);
  await button(page, "Review").press("Enter");
  await page.getByRole("heading", { name: "Ann – Ben" }).waitFor();
  await press(page, "End");
  await hears(page, "Qh4#");
});
