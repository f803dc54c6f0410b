// The review of a game of chess, putting its mistakes right, and the puzzles.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import type { Collection } from "../src/chess/exercises/puzzles";
import type { Review } from "../src/chess/review/use-review";
import { arrows, button, downloaded, play, reads, sees, square, tap } from "./chess-helpers";
import { become, Family } from "./family/helpers";
import { assertAccessible, assertFits, browserTest, laptop, phone } from "./harness";
import { inBothEditions } from "./pocket/editions";

const heading = (page: Page, name: string | RegExp) => page.getByRole("heading", { name });

/** Waits until the piece may move, which away from a table takes a word from the server. */
async function move(page: Page, uci: string): Promise<void> {
  const [from, to] = [uci.slice(0, 2), uci.slice(2, 4)];
  await tap(page, from);
  await square(page, to).and(page.locator(".step, .capture")).waitFor();
  await tap(page, to);
}

browserTest("a game's mistake is explained, tried again, and comes back", async (parlour) => {
  const family = await Family.make(parlour.server, "Ann", "Ben");
  const id = await family.play("Ann", "Ben", "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7");
  const page = await family.device(parlour, "Ann", `/table/${id}`);
  // The review is made yesterday, since the server takes no fact from the future.
  await page.clock.setFixedTime(Date.now() - 86_400_000);
  await page.reload();
  await button(page, "Review").tap();
  await heading(page, /Bishop's Opening/).waitFor();
  await reads(page, /Ann won. Accuracy: Ann\s\d+% and Ben\s\d+%/);
  assert.match(await page.locator('[data-side="black"]').innerText(), /1 blunder/);
  assert.match(await page.locator('[data-side="white"]').innerText(), /0 blunders/);
  const { moves, summary } = await parlour.server.call<Review>(`tables/${id}/review`);
  assert.deepEqual([moves[5]?.verdict, summary?.players.black.blunders], ["blunder", 1]);

  await button(page, "Bc4: Book move").tap();
  await heading(page, /Bc4: Book move/).waitFor();
  await reads(page, "C23 Bishop's Opening");

  await page.locator(".chess-points").getByRole("button", { name: /Nf6/ }).tap();
  await heading(page, /Nf6: Blunder/).waitFor();
  await reads(page, "That allows checkmate at once, with Qxf7#.");
  assert.ok((await arrows(page)).includes("h5f7"));
  await button(page, "Flip the board").tap();
  await page.reload();
  await heading(page, /Nf6: Blunder/).waitFor();
  await page.locator('[data-verdict="f6 blunder"]').waitFor();
  await page.locator('tr:first-child td:first-child [data-square="h1"]').waitFor();
  await button(page, "Try again: Ben's mistakes").waitFor();
  await assertFits(page);
  await assertAccessible(page);
  const beforeBlunder = "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR";
  await button(page, "Better move").tap();
  await sees(page, beforeBlunder);

  await button(page, "Try again: Ben's mistakes").tap();
  await reads(page, "In the game, Nf6 was played here.");
  assert.deepEqual(await arrows(page), ["g8f6"]);
  await move(page, "a7a6");
  await heading(page, "Not that one").waitFor();
  await reads(page, /checkmate/);
  await assertFits(page);
  await button(page, "Try again").tap();
  // The engine prefers g6, but any sound move will do.
  await move(page, "d8e7");
  await heading(page, "Solved!").waitFor();
  await page.goBack();
  await heading(page, /Nf6: Blunder/).waitFor();

  await page.getByRole("link", { name: "Kept for Ben to practise" }).tap();
  await heading(page, "Nothing is due today").waitFor();
  await reads(page, "The next comes back tomorrow.");
  await page.clock.setFixedTime(Date.now());
  await page.goto("/");
  await page.getByRole("link", { name: "Learn to play 1 to practise" }).tap();
  await page.getByRole("link", { name: /^Your chess mistakes/ }).tap();
  await heading(page, "One mistake to put right").waitFor();
  await assertAccessible(page);
  // A piece that is picked up before its moves have come stays in hand.
  let release = () => {};
  const released = new Promise<void>((done) => {
    release = done;
  });
  await page.route("**/chess/position", (route) => released.then(() => route.continue()));
  await button(page, "Practise").tap();
  await sees(page, beforeBlunder);
  await tap(page, "g7");
  release();
  await square(page, "g6").and(page.locator(".step")).waitFor();
  await tap(page, "g6");
  await heading(page, "Solved!").waitFor();
  await button(page, "Done").tap();
  await reads(page, "The next comes back in 3 days.");
});

browserTest("the mistakes of a newcomer with no name are kept unasked", async (parlour) => {
  const page = await parlour.device(phone);
  await parlour.sit(page, {
    game: "chess",
    seats: [{ kind: "human" }, { kind: "human", name: "Ben" }],
  });
  await play(page, "f2f3 e7e5 g2g4 d8h4");
  await button(page, "Review").tap();
  await page.getByRole("link", { name: "Kept for Guest to practise" }).waitFor();
});

const operaGame = `[White "Morphy"]\n[Black "<i>The Duke</i>"]\n
1. e4 e5 2. Nf3 d6 3. d4 Bg4 {Pinning.} 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6
9. Bg5 b5 10. Nxb5 cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 15. Bxd7+ Nxd7
16. Qb8+ Nxb8 17. Rd8# 1-0`;

browserTest("a pasted game is reviewed with progress, through an outage", async (parlour) => {
  const page = await parlour.device(laptop);
  await page.goto("/chess/review");
  await button(page, "Open a PGN").click();
  const submit = button(page, "Open the text");
  await page.getByRole("textbox").fill("1. e4 e5 2. Ke3");
  await submit.click();
  await page.getByRole("alert").getByText(/Ke3/).waitFor();

  parlour.allowConsoleError(/ERR_FAILED/);
  await page.route("**/chess/review", (route) =>
    route.request().postDataJSON().resume ? route.abort() : route.continue(),
  );
  await page.getByRole("textbox").fill(operaGame);
  await submit.click();
  await button(page, "Carry on").waitFor();
  const progress = page.getByRole("progressbar", { name: "Going through the game" });
  const share = await progress.evaluate((bar: HTMLProgressElement) => bar.position);
  assert.ok(share > 0 && share < 1, `${share} of the game is judged`);
  await page.unrouteAll();
  await button(page, "Carry on").click();
  await heading(page, /Philidor/).waitFor();
  await heading(page, "Morphy – <i>The Duke</i>").waitFor();

  const plot = page.getByRole("slider", { name: "Winning chances" });
  await plot.press("End");
  await sees(page, "1n1Rkb1r/p4ppp/4q3/4p1B1/4P3/8/PPP2PPP/2K5");
  assert.match((await plot.getAttribute("aria-valuetext")) ?? "", /Rd8#.*White 100%/);
  await assertAccessible(page);
  const pgn = await downloaded(page, () => button(page, "Save annotated PGN").click());
  assert.match(pgn, /\[Opening "Philidor.*Pinning\..*%eval/s);
  assert.match(pgn, /\$[246]\s+\{[^}]+\}\s+\(/);
});

browserTest("mistakes stored in format 1 come back for their own name", async (parlour) => {
  const page = await parlour.device(phone);
  const mistake = {
    fen: "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1",
    rules: {},
    played: { san: "h3", uci: "h2h3" },
    better: { san: "Ra8#", uci: "a1a8" },
    streak: 3,
    due: 1,
  };
  const kept = JSON.stringify({ version: 1, value: [{ name: "Cleo", mistakes: [mistake] }] });
  await page.evaluate((text) => localStorage.setItem("parlour.chess-practice", text), kept);
  await page.goto("/chess/practice");
  await heading(page, "Nothing to practise yet").waitFor();
  await become(page, "Cleo");
  await button(page, "Practise").tap();
  await button(page, "Hint").tap();
  await reads(page, "You can give checkmate in one move.");
  await move(page, "a1a8");
  await button(page, "Done").tap();
  // Unaided, a fourth success would have retired it.
  await reads(page, "The next comes back tomorrow.");
});

inBothEditions("a puzzle of two moves is chosen, solved and counted", async (parlour) => {
  const page = await parlour.device(phone);
  const request = { theme: "mateIn2" };
  const { puzzles } = await parlour.server.call<Collection>("games/chess/puzzles", request);
  const easiest = Math.min(...puzzles.map(({ difficulty }) => difficulty));
  const set = puzzles.filter(({ difficulty }) => difficulty === easiest);
  const [first = "", , second = ""] = set[0]?.solution.san ?? [];
  await page.goto("/chess/puzzles");
  await page
    .getByRole("radio")
    .nth(easiest - 1)
    .check();
  await assertAccessible(page);
  const theme = page.getByRole("link", { name: /^Mate in two/ });
  await theme.tap();
  await reads(page, "can mate in two.");
  await sees(page, set[0]?.fen ?? "");

  const type = async (text: string) => {
    await page.keyboard.press("/");
    await page.getByRole("textbox").fill(text);
    await page.keyboard.press("Enter");
  };
  await type(first);
  await reads(page, "Keep going.");
  await type(second);
  await heading(page, "Solved!").waitFor();
  await reads(page, `The key move was ${first}.`);
  await assertFits(page);
  await assertAccessible(page);

  await page.reload();
  await page.getByRole("link", { name: "All puzzles" }).tap();
  await theme.getByText(`1 of ${set.length} solved`).waitFor();
});
