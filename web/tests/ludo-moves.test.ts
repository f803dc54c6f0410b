// Choosing, counting, refusing and showing a move.
import assert from "node:assert/strict";
import { SocketProxy } from "./app/helpers";
import {
  acting,
  assertAccessible,
  assertFits,
  browserTest,
  chooseFromMenu,
  laptop,
  nextTurn,
  phone,
  phoneOnSide,
} from "./harness";
import {
  assertBoardIsCurrent,
  destination,
  enterRoll,
  fingerOn,
  lastPlayed,
  middleOf,
  people,
  piece,
  shownDestinations,
  sitAt,
  tapMove,
  tapOn,
} from "./ludo-support";

browserTest("a block with two dice takes two taps, and a stuck piece says why", async (parlour) => {
  parlour.allowConsoleError(/status of 422/);
  const page = await parlour.device(phone);
  await sitAt(parlour, page, { red: [1, 1, 20, 48], green: [36, 36] }, { dice: 2 });
  const boardWidth = async () => (await page.locator(".ludo-board").boundingBox())?.width ?? 0;
  const widthBefore = await boardWidth();
  await enterRoll(page, 2, 4);
  assert.ok(widthBefore > 320);
  assert.equal(await boardWidth(), widthBefore);
  const movable = await page
    .locator("[data-movable]")
    .evaluateAll((pawns) => pawns.flatMap(({ dataset }) => dataset.movable?.split(",") ?? []));
  assert.deepEqual(new Set(movable), new Set((await parlour.state(page)).legal));

  await tapOn(piece(page, "red", 48));
  await page
    .locator(".remark", { hasText: "Green's block is in the way, one square ahead." })
    .waitFor();
  assert.equal(await page.locator(".ludo-obstacle .ludo-no-entry").count(), 1);

  await tapOn(piece(page, "red", 1));
  await destination(page, "1+2").waitFor();
  assert.deepEqual(await shownDestinations(page), ["1+2", "1+2 pair", "1+4", "1+4 pair", "1+6"]);
  for (const { viewport } of [phoneOnSide, phone]) {
    await page.setViewportSize(viewport);
    const row = await page.locator(".table-panel").boundingBox();
    for (const twin of await page.locator(".ludo-twins button").all()) {
      const box = await twin.boundingBox();
      assert.ok(row && box && box.width >= 44 && box.height >= 44);
      assert.ok(box.x >= row.x && box.x + box.width <= row.x + row.width + 0.5);
    }
  }
  await assertFits(page);
  await assertAccessible(page);
  // This one ends on the same square as one piece moved by the two.
  await acting(page, () => tapOn(destination(page, "1+4 pair")));
  assert.equal(await lastPlayed(parlour, page), "1+4 pair");
  await assertBoardIsCurrent(parlour, page);
  assert.equal(await page.locator(".dice-tray .spent").count(), 1);
});

browserTest(
  "a touch shows one pawn's way, and a finger that rests is only looking",
  async (parlour) => {
    const page = await parlour.device({ ...phone, reducedMotion: "no-preference" });
    await sitAt(parlour, page, { red: [1, 15, 29], yellow: [] });
    await enterRoll(page, 3);
    const bobbing = await page
      .locator(".ludo-board")
      .evaluate((board) => board.getAnimations({ subtree: true }).length);
    assert.equal(bobbing, 3);
    assert.equal(await page.locator(".ludo-trail, .ludo-letter, [data-destination]").count(), 0);

    const finger = await fingerOn(page);
    await finger.land(await middleOf(piece(page, "red", 1)));
    await destination(page, "1+3").waitFor();
    await finger.slide(await middleOf(piece(page, "red", 29)));
    await destination(page, "29+3").waitFor();
    assert.equal(await page.locator(".ludo-trail").count(), 1);
    await finger.lift();
    await finger.land(await middleOf(piece(page, "red", 15)));
    await finger.lift(1);
    await destination(page, "15+3").waitFor();
    assert.deepEqual(await shownDestinations(page), ["15+3"]);
    await acting(page, () => tapOn(destination(page, "15+3")));
    assert.deepEqual((await parlour.state(page)).played, ["roll 3", "15+3"]);
  },
);

browserTest(
  "a game that starts in the middle of a turn shows the dice in hand",
  async (parlour) => {
    const page = await parlour.device(phone);
    const pieces = { red: [1, 20, -1, -1], green: [-1, -1, -1, -1] };
    const pips = (die: string) => page.locator(`.dice-tray ${die} circle`).count();
    for (const dice of [[5], [5, 2]]) {
      const [rules, start] = [{ dice: dice.length }, { pieces, turn: "red", dice }];
      await parlour.sit(page, { game: "ludo", rules, start, seats: people(2) });
      assert.equal(await nextTurn(page), "move");
      assert.equal(await pips(".die"), 5 + (dice[1] ?? 0));
    }
    await acting(page, () => tapMove(page, "1+2"));
    await nextTurn(page);
    assert.deepEqual([await pips(".spent"), await pips(".die:not(.spent)")], [2, 5]);
  },
);

browserTest("the keyboard alone chooses a move, and each is described", async (parlour) => {
  const page = await parlour.device({ ...laptop, colorScheme: "dark" });
  await sitAt(parlour, page, { red: [3, 20, 20], yellow: [37] });
  await enterRoll(page, 2);
  assert.equal(await page.locator(".ludo-letter").count(), 0);
  await page.keyboard.press("Shift");
  await page.locator(".ludo-letter", { hasText: "B" }).waitFor();
  const focused = page.locator(".ludo-twin:focus");
  await focused.filter({ hasText: "It jumps from a star. It captures Yellow." }).waitFor();
  await page.getByText("On the track: squares 4, 21 and 21.").waitFor({ state: "attached" });
  await assertAccessible(page);
  await page.keyboard.press("b");
  await focused.filter({ hasText: "Move it two squares." }).waitFor();
  await page.keyboard.press("Escape");
  await focused.filter({ hasText: "It captures Yellow." }).waitFor();
  await acting(page, () => page.keyboard.press("Enter"));
  assert.equal(await lastPlayed(parlour, page), "3+2");
});

browserTest("an only move plays itself, once, and a move can be counted out", async (parlour) => {
  const page = await parlour.device(phone);
  await page.clock.install();
  await sitAt(parlour, page, { red: [1], yellow: [1] });
  await enterRoll(page, 2);
  assert.equal(await lastPlayed(parlour, page), "1+2");
  await page.getByRole("button", { name: "Take back a move" }).click();
  await page.getByRole("button", { name: "Agree" }).click();
  await destination(page, "1+2").waitFor();
  await page.clock.runFor(2000);
  assert.equal(await lastPlayed(parlour, page), "roll 2");
  await acting(page, () => tapOn(piece(page, "red", 1)));

  await chooseFromMenu(page, "Count moves out square by square");
  await page.keyboard.press("Escape");
  await enterRoll(page, 3);
  await tapOn(piece(page, "yellow", 1));
  for (const count of [1, 2]) await tapOn(page.locator(`[data-count="${count}"]`));
  await page.locator('[data-count="3"]').waitFor();
  assert.equal(await lastPlayed(parlour, page), "roll 3");
  await acting(page, () => page.getByRole("button", { name: "Count 3" }).click());
  assert.equal(await lastPlayed(parlour, page), "1+3");
  await assertBoardIsCurrent(parlour, page);
});

browserTest("an only move plays itself though its roll is answered late", async (parlour) => {
  const page = await parlour.device(phone);
  await page.clock.install();
  const proxy = await SocketProxy.tap(page);
  await sitAt(parlour, page, { red: [1], yellow: [1] });
  assert.equal(await nextTurn(page), "roll");
  const answer = proxy.delayAnswers();
  await acting(page, () => page.locator('.face-picker [aria-label="2"]').click());
  await page.clock.runFor(5000);
  assert.equal(await lastPlayed(parlour, page), "roll 2");
  answer();
  await nextTurn(page);
  assert.equal(await lastPlayed(parlour, page), "1+2");
});

browserTest(
  "a move that is being counted is played before the turn timer ends",
  async (parlour) => {
    const page = await parlour.device(phone);
    await page.clock.install();
    await sitAt(parlour, page, { red: [1, 20], yellow: [1] }, {}, { turn_ms: 600_000 });
    await chooseFromMenu(page, "Count moves out square by square");
    await page.keyboard.press("Escape");
    await enterRoll(page, 3);
    await tapOn(piece(page, "red", 1));
    await page.getByRole("button", { name: "Count 1" }).click();
    await page.getByRole("button", { name: "Count 2" }).waitFor();
    assert.equal(await lastPlayed(parlour, page), "roll 3");
    await acting(page, () => page.clock.fastForward(599_000));
    assert.equal(await lastPlayed(parlour, page), "1+3");
  },
);

browserTest("a lost roll, a capture and a retirement are shown", async (parlour) => {
  const page = await parlour.device({ ...laptop, reducedMotion: "no-preference" });
  await sitAt(parlour, page, { red: [54], yellow: [26] });
  await enterRoll(page, 3);
  await page
    .locator(".narration", { hasText: "Ann rolled a three. That was too many: home is only two" })
    .waitFor();
  assert.equal(await page.locator(".ludo-no-entry").count(), 1);

  await sitAt(parlour, page, { red: [3, 20], yellow: [37] });
  await enterRoll(page, 2);
  const seen = await page.locator(".ludo-board").evaluateHandle((board) => {
    const places = new Set<string | null>();
    new MutationObserver(() => {
      const flying = board.querySelector(".ludo-flights > .colour-yellow");
      if (flying) places.add(flying.getAttribute("transform"));
    }).observe(board, { subtree: true, attributes: true, childList: true });
    return places;
  });
  await acting(page, () => tapOn(piece(page, "red", 3)));
  await nextTurn(page);
  await page.locator(".narration", { hasText: "It captured Ben's piece!" }).waitFor();
  assert.ok((await seen.evaluate((places) => places.size)) > 1);
  await assertBoardIsCurrent(parlour, page);

  await parlour.sit(page, {
    game: "ludo",
    seats: [...people(1), { kind: "computer" }, { kind: "computer" }],
    pace_ms: 0,
    starter: 0,
  });
  const retire = page.getByRole("dialog").getByRole("button", { name: "Retire" });
  await chooseFromMenu(page, "Retire");
  await acting(page, () => retire.click());
  await piece(page, "red", -1).first().waitFor({ state: "detached" });
  assert.equal(await nextTurn(page), "over");
  assert.equal((await parlour.state(page)).result?.reason, "finished");
});

browserTest("the speed is changed at the table, and the computers follow", async (parlour) => {
  const page = await parlour.device(phone);
  const seats = [...people(1), { kind: "computer" }];
  await parlour.sit(page, { game: "ludo", seats, starter: 0 });
  const paceAfter = async (speed: string) => {
    await acting(page, () => page.getByRole("button", { name: `Speed: ${speed}` }).click());
    return (await parlour.state<{ pace_ms: number }>(page)).pace_ms;
  };
  const [gentle, normal] = [await paceAfter("Quick"), await paceAfter("Gentle")];
  assert.ok(gentle > normal && normal > 0, `${gentle} and ${normal}`);
});
