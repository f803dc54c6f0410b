import assert from "node:assert/strict";
import type { Page, Route } from "playwright-core";
import { arrows, button, marked, play, reads, sees, square, tap, twoPeople } from "./chess-helpers";
import {
  acting,
  assertAccessible,
  assertFits,
  browserTest,
  chooseFromMenu,
  fillSeat,
  nextTurn,
  openSetup,
  phone,
  startGame,
} from "./harness";
import { inBothEditions } from "./pocket/editions";

const againstDragon = {
  game: "chess",
  coach: true,
  seats: [
    { kind: "human", name: "Ann" },
    { kind: "computer", level: 12 },
  ],
};

const coach = (page: Page) => page.getByRole("region", { name: "The coach" });
const boardBox = (page: Page) => page.locator(".chess-board").boundingBox();

async function assertReadInFull(page: Page): Promise<void> {
  const hidden = await coach(page).evaluate((box) => box.scrollHeight - box.clientHeight);
  assert.equal(hidden, 0);
  await assertFits(page);
}

inBothEditions("the coach offers a blunder back before anyone can answer it", async (parlour) => {
  const page = await parlour.device(phone);
  const start = "rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2";
  await parlour.sit(page, { ...againstDragon, start });
  await nextTurn(page);
  const box = await boardBox(page);

  await tap(page, "g2", "g4");
  await coach(page).getByText(/mate/).waitFor();
  await sees(page, "rnbqkbnr/pppp1ppp/8/4p3/6P1/5P2/PPPPP2P/RNBQKBNR");
  assert.ok((await arrows(page)).includes("d8h4"));
  assert.deepEqual((await parlour.state(page)).played, []);
  assert.deepEqual(await boardBox(page), box);
  await assertReadInFull(page);
  await assertAccessible(page);
  await button(page, "Take it back").click();
  await sees(page, start);
  assert.deepEqual(await arrows(page), []);

  // A typed move is held too, and the keyboard lands on the answer.
  await page.keyboard.press("/");
  await page.getByRole("textbox").fill("g4");
  await page.keyboard.press("Enter");
  await page.locator("button:focus", { hasText: "Take it back" }).waitFor();
  await button(page, "Play it anyway").click();
  await reads(page, "Black wins by checkmate");
});

browserTest(
  "the coach shows a threat, loose pieces, and a hint in three steps",
  async (parlour) => {
    const page = await parlour.device(phone);
    const start = "r3k3/pp6/2b5/3N4/8/8/PP3P2/5K2 w - - 0 1";
    await parlour.sit(page, { ...againstDragon, start });
    const box = await boardBox(page);
    await coach(page)
      .getByText(/knight/)
      .waitFor();
    assert.deepEqual(await marked(page, "loose"), ["d5"]);
    assert.equal(await square(page, "d5").getAttribute("aria-label"), "d5, white knight, loose");
    await assertReadInFull(page);

    const said = new Set([await coach(page).innerText()]);
    for (const [label, next, drawn] of [
      ["Hint", "Which piece?", []],
      ["Which piece?", "Which move?", ["d5d5"]],
      ["Which move?", "Hint", ["c7a8", "c7e8", "d5c7"]],
    ] as const) {
      await button(page, label).click();
      await button(page, next).waitFor();
      said.add(await coach(page).innerText());
      assert.deepEqual(await arrows(page), drawn);
      assert.deepEqual(await boardBox(page), box);
      await assertReadInFull(page);
    }
    assert.equal(said.size, 4);
    await assertAccessible(page);
    await play(page, "d5c7");
  },
);

browserTest(
  "a long warning is shown whole, and no move goes unjudged in silence",
  async (parlour) => {
    const page = await parlour.device(phone);
    const start = "rn1qkb1r/ppp1pp1p/5n2/3p2p1/1P1P4/6Pb/P1P1PP1P/RNBQK1NR w KQkq - 0 5";
    await parlour.sit(page, { ...twoPeople, coach: true, start });
    await reads(page, /Bg2.*Loose: the black bishop on h3/);
    await assertReadInFull(page);

    parlour.allowConsoleError(/ERR_FAILED/);
    await page.route("**/chess/explain", (route) => route.abort(), { times: 1 });
    await tap(page, "b1", "d2");
    await coach(page).getByText("The coach could not look at that move.").waitFor();
    assert.deepEqual((await parlour.state(page)).played, []);
    await acting(page, () => button(page, "Play it anyway").click());
    assert.deepEqual((await parlour.state(page)).played, ["Nd2"]);

    await parlour.sit(page, { ...twoPeople, coach: true, clock: { initial_ms: 29_000 } });
    await reads(page, "Time is short, so the coach does not check your moves.");
    await play(page, "f2f3 e7e5 g2g4");
    assert.deepEqual((await parlour.state(page)).played, ["f3", "e5", "g4"]);
  },
);

browserTest("a late verdict is waited for", async (parlour) => {
  const page = await parlour.device(phone);
  await parlour.sit(page, { ...twoPeople, coach: true });
  await play(page, "e2e4 e7e5 g1f3 b8c6");
  const playSlowly = async (from: string, to: string) => {
    const asked = new Promise<Route>((done) => page.route("**/chess/explain", done, { times: 1 }));
    await tap(page, from, to);
    await coach(page).getByText("The coach is still looking").waitFor();
    assert.equal((await parlour.state(page)).played.length, 4);
    return asked;
  };

  const blunder = await playSlowly("f3", "e5");
  await assertReadInFull(page);
  await blunder.continue();
  await coach(page)
    .getByText(/a knight for a pawn/)
    .waitFor();
  await button(page, "Take it back").click();

  const withdrawn = await playSlowly("f1", "c4");
  await button(page, "Take it back").click();
  await Promise.all([page.waitForResponse("**/chess/explain"), withdrawn.continue()]);

  const sound = await playSlowly("f1", "b5");
  await acting(page, () => sound.continue());
  assert.deepEqual((await parlour.state(page)).played, ["e4", "e5", "Nf3", "Nc6", "Bb5"]);
});

browserTest("under touch-move a hint is for the touched piece", async (parlour) => {
  const page = await parlour.device(phone);
  const start = "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1";
  await parlour.sit(page, { ...twoPeople, coach: true, rules: { touch_move: true }, start });
  await button(page, "Hint").click();
  await button(page, "Which piece?").click();
  await coach(page).getByText("your rook on a1").waitFor();
  await acting(page, () => tap(page, "h2"));
  await button(page, "Hint").click();
  await button(page, "Which piece?").click();
  await coach(page).getByText("your pawn on h2").waitFor();
});

browserTest("the coach comes by default against a low level, and by agreement", async (parlour) => {
  const ann = await parlour.device(phone);
  const wanted = ann.getByRole("switch", { name: "Coach" });
  await openSetup(ann, "chess");
  assert.ok(await wanted.isChecked());
  await startGame(ann);
  await button(ann, "Hint").waitFor();
  await acting(ann, () => chooseFromMenu(ann, "Coach"));
  await button(ann, "Hint").waitFor({ state: "detached" });

  await ann.goto("/");
  await openSetup(ann, "chess");
  await fillSeat(ann, 2, "open");
  assert.ok(!(await wanted.isChecked()));
  await wanted.check();
  await startGame(ann);
  const ben = await parlour.device(phone);
  await ben.goto(ann.url());
  await ben.getByLabel("Your name").fill("Ben");
  await ben.keyboard.press("Enter");
  await reads(ben, "White would like the coach to help you both.");
  await assertAccessible(ben);
  await acting(ben, () => button(ben, "No").click());
  assert.equal((await parlour.state(ann)).coach, false);

  await chooseFromMenu(ben, "Coach");
  await reads(ben, "Waiting for White to agree to the coach.");
  assert.equal(await button(ben, "Hint").count(), 0);
  await button(ann, "Agree").click();
  await button(ben, "Hint").waitFor();
  await button(ann, "Hint").click();
  await reads(ben, "White takes a hint.");
  assert.equal(await coach(ben).count(), 0);
  await chooseFromMenu(ben, "Coach");
  await reads(ann, "Ben turns the coach off.");
  assert.equal(await coach(ann).count(), 0);
});
