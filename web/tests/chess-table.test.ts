// The special moves and the club player's conveniences, each from a position made for it.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { openingFen } from "../src/chess/placement";
import {
  button,
  downloaded,
  drag,
  dragFinger,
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
  type Parlour,
  phone,
  phoneOnSide,
  startGame,
} from "./harness";
import { inBothEditions } from "./pocket/editions";

async function sitAt(parlour: Parlour, page: Page, request: object): Promise<void> {
  await parlour.sit(page, { ...twoPeople, ...request });
  await nextTurn(page);
}

const played = async (parlour: Parlour, page: Page) => (await parlour.state(page)).played.join(" ");

inBothEditions("promotion, castling, en passant and Chess960, by finger", async (parlour) => {
  const page = await parlour.device(phone);
  await sitAt(parlour, page, { start: "r3k3/3p2P1/8/4P3/8/8/8/4K2R b Kq - 0 30" });
  await play(page, "d7d5 e5d6");
  await reads(page, "taking the pawn on d5 en passant");
  await play(page, "e8c8");
  await nextTurn(page);
  await acting(page, () => dragFinger(page, "e1", "h1"));
  await play(page, "c8b8");
  await nextTurn(page);
  await tap(page, "g7", "g8");
  await button(page, "Put the pawn back").tap();
  await tap(page, "g7", "g8");
  await assertAccessible(page);
  await acting(page, () => button(page, "Knight").tap());
  await sees(page, "1k1r2N1/8/3P4/8/8/8/8/5RK1");
  assert.equal(await played(parlour, page), "d5 exd6 O-O-O O-O Kb8 g8=N");
  await page.getByRole("img", { name: "4 points ahead" }).waitFor();

  // White's king castles without moving, and Black's changes places with its rook.
  const start = "2rk4/2p5/8/8/8/8/7P/6KR w Hc - 0 1";
  await sitAt(parlour, page, { start, rules: { chess960: true } });
  await tap(page, "g1");
  await reads(page, "To castle, tap the rook");
  assert.deepEqual(await marked(page, "castle"), ["h1"]);
  await acting(page, () => tap(page, "h1"));
  await nextTurn(page);
  await button(page, "Type or choose a move").tap();
  await button(page, "king on d8").click();
  await acting(page, () => button(page, "Castle queenside").tap());
  await sees(page, "2kr4/2p5/8/8/8/8/7P/5RK1");

  await button(page, "Draw arrows").tap();
  await dragFinger(page, "h2", "h4");
  await page.locator('[data-shape="h2h4"]').waitFor();
  assert.equal(await played(parlour, page), "O-O O-O-O");

  await chooseFromMenu(page, "Face to face");
  await page.keyboard.press("Escape");
  await page.locator('.turned[data-piece="c8 black king"]').waitFor();
  await assertFits(page);
});

browserTest(
  "house rules chosen at set-up are in force, and on the rules sheet",
  async (parlour) => {
    const page = await parlour.device({ ...phone, colorScheme: "dark" });
    await openSetup(page, "chess");
    await page.getByText("House rules").tap();
    for (const name of ["Draws must be claimed", "En passant", "Touch-move", "Chess960"]) {
      await page.getByRole("switch", { name }).tap();
    }
    await assertAccessible(page);
    await startGame(page);
    const { rules } = await parlour.state(page);
    assert.deepEqual(rules, {
      draws: "claim",
      en_passant: false,
      touch_move: true,
      chess960: true,
    });
    await chooseFromMenu(page, "Rules of this game");
    for (const rule of [
      "You may claim",
      "En passant is left out",
      "Touch-move:",
      "start shuffled",
    ]) {
      await reads(page, rule);
    }
  },
);

browserTest("refusals are shown on the board, and touch-move holds a piece", async (parlour) => {
  const page = await parlour.device(laptop);
  await sitAt(parlour, page, { start: "4k3/8/8/8/1b6/8/3N3P/4K3 w", rules: { touch_move: true } });
  await drag(page, "d2", "f3");
  await reads(page, "That knight is pinned to your king by the bishop on b4.");
  assert.deepEqual(await marked(page, "culprit"), ["b4"]);
  await page.locator('[data-shape="b4e1"] ~ [data-barred="f3"]').waitFor();

  await nextTurn(page);
  await acting(page, () => tap(page, "h2"));
  await page.reload();
  await reads(page, "Move the pawn you touched");
  await tap(page, "e1");
  await page.locator(".refused").getByText("h2").waitFor();
  await nextTurn(page);
  await acting(page, () => tap(page, "h4"));
  await nextTurn(page);
  await drag(page, "b4", "d2");
  await reads(page, "Check! Save your king");
  assert.equal(await played(parlour, page), "h4 Bxd2+");

  await drag(page, "e1", "d2", "right");
  await page.locator('[data-shape="e1d2"]').waitFor();
  await button(page, "Flip the board").click();
  await page.getByRole("grid", { name: "from Black's side" }).waitFor();
  assert.equal(await page.locator("td > button").first().getAttribute("data-square"), "h1");
});

browserTest("a premove waits for its turn, and a move shows before its answer", async (parlour) => {
  const page = await parlour.device(laptop);
  const seats = [twoPeople.seats[0], { kind: "open" }];
  const id = await parlour.sit(page, { game: "chess", seats });
  const { token } = await parlour.server.call<{ token: string }>(`tables/${id}/seats`, {
    name: "Ben",
  });
  const reply = (action: string) => parlour.server.call(`tables/${id}/actions`, { action }, token);
  await play(page, "e2e4");
  await tap(page, "e4", "d5");
  assert.deepEqual(await marked(page, "premove"), ["d5", "e4"]);
  await reply("d5");
  await reads(page, "Ann took a pawn on d5");

  await drag(page, "d5", "d6");
  await reply("Qxd5");
  await page.locator(".refused").waitFor();
  await play(page, "b1c3");
  await tap(page, "a2", "a3", "h5");
  assert.deepEqual(await marked(page, "premove"), []);
  await acting(page, () => reply("Qd8"));
  await nextTurn(page);
  assert.equal(await played(parlour, page), "e4 d5 exd5 Qxd5 Nc3 Qd8");

  // A recapture by two taps lapses quietly, gives way to a change of mind, or is played.
  await play(page, "d2d4");
  await tap(page, "d1", "d4");
  assert.deepEqual(await marked(page, "premove"), ["d1", "d4"]);
  await acting(page, () => reply("a6"));
  await nextTurn(page);
  assert.equal(await page.locator(".refused").count(), 0);
  await play(page, "a2a3");
  await tap(page, "d1", "h2", "h3");
  await reply("a5");
  await reads(page, /Ann.* h3/);
  await tap(page, "d1", "d4");
  await reply("Qxd4");
  await reads(page, /Ann took .*queen on d4/);
  await acting(page, () => reply("a4"));
  await nextTurn(page);
  assert.match(await played(parlour, page), /Qd8 d4 a6 a3 a5 h3 Qxd4 Qxd4 a4$/);

  await page.evaluate(() => {
    WebSocket.prototype.send = () => {};
  });
  await tap(page, "g1", "f3");
  await square(page, "f3").and(page.getByLabel("white knight")).waitFor();
  assert.equal((await parlour.state(page)).played.length, 14);
});

browserTest("captures leave a phone room for the name, and so does the end", async (parlour) => {
  const page = await parlour.device(phone);
  const seats = ["Annabel", "Benjamin"].map((name) => ({ kind: "human", name }));
  const start = "7k/8/nnbbrrp1/Qppppppp/8/8/8/K7 w";
  await sitAt(parlour, page, { seats, start, clock: { initial_ms: 3_600_000 } });
  await play(page, "a5a6 h8h7 a6b6 h7h8 b6c6 h8h7 c6d6 h7h8 d6e6 h8h7 e6f6 h7h6 f6g6");
  await nextTurn(page);
  await page.setViewportSize(phoneOnSide.viewport);
  const name = page.locator(".player bdi", { hasText: "Annabel" });
  assert.ok(await name.evaluate((shown) => shown.scrollWidth <= shown.clientWidth));

  await play(page, "h6g6");
  await chooseFromMenu(page, "Resign");
  await button(page, "Annabel").click();
  await reads(page, "Benjamin wins!");
  await chooseFromMenu(page, "Face to face");
  await page.keyboard.press("Escape");
  const rematch = await button(page, "Rematch").boundingBox();
  assert.ok(rematch && rematch.y + rematch.height <= phoneOnSide.viewport.height);
});

browserTest("clocks, a pause, a takeback, and each kind of draw", async (parlour) => {
  const page = await parlour.device(phone);
  const clock = { initial_ms: 300_000, increment_ms: 3_000 };
  await sitAt(parlour, page, { clock, rules: { draws: "claim" } });
  await play(page, "e2e4");
  await chooseFromMenu(page, "Take back a move");
  await button(page, "Agree").click();
  await sees(page, openingFen);
  await play(page, "g1f3");
  await chooseFromMenu(page, "Pause the clocks");
  await button(page, "Resume").waitFor();
  assert.equal((await parlour.state(page)).clock?.paused, true);
  await button(page, "Resume").click();
  await play(page, "g8f6 f3g1 f6g8 g1f3 g8f6 f3g1");
  await button(page, "Claim a draw by Ng8").waitFor();
  await assertFits(page);
  await play(page, "f6g8");
  await button(page, "Claim a draw").click();
  await reads(page, "White claimed a draw for the same position");
  const pgn = await downloaded(page, () => chooseFromMenu(page, "Save as PGN"));
  assert.match(pgn, /\[TimeControl "300\+3"\]/);
  assert.match(pgn, /\n1\. Nf3 \{ ?\[%clk 0:0[45]:\d\d[.\d]*\] ?\}.*1\/2-1\/2/s);

  await sitAt(parlour, page, { start: "4k3/8/8/8/8/8/8/1N2K1N1 w" });
  await reads(page, "Mate cannot be forced");
  await button(page, "Offer a draw").click();
  await button(page, "Agree").click();
  await reads(page, "The players agreed to a draw.");

  const uneven = [clock, { initial_ms: 1_000 }];
  await sitAt(parlour, page, { clock: uneven });
  await play(page, "e2e4");
  await reads(page, "Black ran out of time, so White wins.");
  await assertFits(page);
  await sitAt(parlour, page, { clock: uneven, start: "q3k3/8/8/8/8/8/8/4K3 w" });
  await play(page, "e1e2");
  await reads(page, "Black ran out of time, but it is a draw");
});
