import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { button, marked, reads, sees, tap } from "./chess-helpers";
import { become, becomeNew } from "./family/helpers";
import { assertAccessible, assertFits, browserTest, phone, startGame } from "./harness";
import { tapMove } from "./ludo-support";
import { inBothEditions } from "./pocket/editions";

const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name, exact: true });

const ready = (page: Page, task: string) =>
  page.locator(`.lesson[data-task="${task}"][data-phase="open"]`).waitFor();

const hasLoaded = (page: Page, words: string) =>
  page.evaluate(async (wanted) => {
    const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
    const scripts = loaded.filter((name) => name.endsWith(".js"));
    const texts = await Promise.all(scripts.map(async (name) => (await fetch(name)).text()));
    return texts.some((text) => text.includes(wanted));
  }, words);

async function next(page: Page, task?: string): Promise<void> {
  await button(page, "Next").click();
  if (task) await ready(page, task);
}

browserTest(
  "a chess lesson, with wrong tries, help, and progress for each name",
  async (parlour) => {
    const page = await parlour.device(phone);
    assert.equal(await hasLoaded(page, "That corner is dark"), false);
    await link(page, "Learn to play").click();
    await link(page, "Start: The rook").click();
    await ready(page, "slide");
    await sees(page, "8/8/8/8/8/8/2R5/8");
    await link(page, "All lessons").click();
    await link(page, "The squares").click();
    await ready(page, "corner");
    assert.equal(await hasLoaded(page, "That corner is dark"), true);
    await tap(page, "a1");
    await reads(page, "That corner is dark");
    await tap(page, "h1");
    await next(page, "file");

    await link(page, "All lessons").click();
    await link(page, "Good and bad trades").click();
    await ready(page, "free");
    await tap(page, "d1", "e3");
    await reads(page, "so she cannot go from d1 to e3");
    await tap(page, "d5");
    await reads(page, "Black's pawn takes your queen");
    await sees(page, "6k1/5pp1/7p/3p4/n7/8/5PPP/6K1");
    await assertFits(page);
    await assertAccessible(page);
    await page.keyboard.press("Enter");
    await sees(page, "6k1/5pp1/4p2p/3n4/n7/8/5PPP/3Q2K1");
    await tap(page, "d1", "a4");
    await next(page, "good");
    await button(page, "Hint").click();
    await reads(page, "A bishop is worth 3");
    await button(page, "Show me").click();
    await page.locator('[data-shape="f3d5"]').waitFor();
    await tap(page, "f3", "d5");
    await reads(page, "A good trade!");

    await page.reload();
    await ready(page, "smallest");
    await tap(page, "c4", "d5");
    await next(page, "back");
    assert.deepEqual(await marked(page, "last"), ["b5", "c6"]);
    // The task's own solution takes with the other pawn.
    await tap(page, "b7", "c6");
    await next(page);
    await reads(page, "Lesson done!");
    await link(page, "Next: Check").waitFor();

    await link(page, "All lessons").click();
    await link(page, "Good and bad trades: 4 of 4 done").waitFor();
    await assertAccessible(page);
    await becomeNew(page, "Ann");
    await link(page, "Start: The rook").waitFor();
    await link(page, "Good and bad trades").waitFor();
    await become(page, "Guest");
    await link(page, "Good and bad trades: 4 of 4 done").waitFor();
  },
);

browserTest("progress in version 1 opens, and the last lesson leads to a game", async (parlour) => {
  const page = await parlour.device();
  await page.evaluate(() => {
    const value = [{ learner: "ann", done: ["chess/first_game/open", "chess/first_game/look"] }];
    localStorage.setItem("parlour.lessons", JSON.stringify({ version: 1, value }));
    localStorage.setItem("parlour.learner", JSON.stringify({ version: 1, value: "Ann" }));
  });
  await page.goto("/learn/chess/writing");
  for (const [task, move] of Object.entries({ pawn: "d4", piece: "Nc3" })) {
    await page.locator(`.lesson[data-task="${task}"] input:focus`).waitFor();
    await page.keyboard.type(`${move}\n`);
    await page.locator(".lesson-onwards:focus").waitFor();
    await page.keyboard.press("Enter");
  }
  await ready(page, "capture");

  await page.goto("/learn/chess/first_game");
  await ready(page, "finish");
  await tap(page, "c4", "f7");
  await reads(page, "1 move left");
  await tap(page, "c3", "d5");
  await next(page);
  await button(page, "Play your first game").click();
  await startGame(page);
  const { seats } = await parlour.state(page);
  assert.deepEqual([seats[0]?.name, seats[1]?.kind, seats[1]?.level], ["Ann", "computer", 1]);
});

inBothEditions("a lesson of Ludo, and one of Snakes & Ladders", async (parlour) => {
  const page = await parlour.device(phone);
  await page.goto("/learn/ludo/entering");
  await button(page, "5").click();
  await reads(page, "Red needs a six to come out.");
  await assertFits(page);
  await button(page, "6").click();
  await next(page, "move");
  await button(page, "Hint").click();
  await button(page, "Show me").click();
  await reads(page, "Tap Roll.");
  await button(page, "Roll").click();
  await tapMove(page, "0+4");
  await next(page, "another");
  await assertAccessible(page);
  await tapMove(page, "9+6");
  await reads(page, "a piece that was already out");
  await button(page, "Try again").click();
  await tapMove(page, "base+6");
  await next(page);
  await reads(page, "Lesson done!");

  await page.goto("/learn/snakes/finish");
  await button(page, "I win").click();
  await reads(page, "the roll must be exact");
  await assertAccessible(page);
  await button(page, "I stay on 97").click();
  await next(page, "exact");
  await button(page, "1").click();
  await reads(page, "down you slide to 78");
  await button(page, "3").click();
  await next(page);
  await link(page, "All lessons").click();
  await reads(page, "1 of 4 lessons done");
});

browserTest(
  "the home page leads to today's puzzle, and to the lesson that is next",
  async (parlour) => {
    const page = await parlour.device(phone);
    await link(page, /Next lesson.*The rook/).waitFor();
    await link(page, /Today's puzzle.*(Mate in|Win something)/).click();
    await page.locator(".chess-solver").waitFor();
    await page.goto("/learn/snakes/finish");
    await button(page, "I stay on 97").click();
    await link(page, "All lessons").click();
    await link(page, "Home").click();
    await link(page, /Next lesson.*Roll and hop/).click();
    await ready(page, "first");
  },
);
