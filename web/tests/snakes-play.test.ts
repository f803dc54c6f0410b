import assert from "node:assert/strict";
import type { Page } from "playwright-core";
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
} from "./harness";
import { inBothEditions } from "./pocket/editions";
import { drawnSquares, pagesPrinted, playOn, type View } from "./snakes-support";

const family = ["Ann", "Ben", "Cy"].map((name) => ({ kind: "human", name }));

/** Taps in a roll of the family's own die. */
async function enter(page: Page, face: number): Promise<void> {
  await nextTurn(page);
  await acting(page, () => page.getByRole("button", { name: String(face), exact: true }).click());
}

async function switchOn(page: Page, item: string): Promise<void> {
  await chooseFromMenu(page, item);
  await page.keyboard.press("Escape");
}

for (const [name, device] of Object.entries({ phone, laptop })) {
  inBothEditions(`a classic game on a ${name} survives a kill and a reload`, async (parlour) => {
    const page = await parlour.device(device);
    await openSetup(page, "snakes");
    await startGame(page);
    await playOn(parlour, page, 3);
    const before = await drawnSquares(page);
    await assertFits(page);
    await assertAccessible(page);

    await parlour.server.restart();
    await page.reload();
    await nextTurn(page);
    assert.deepEqual(await drawnSquares(page), before);

    await playOn(parlour, page);
    const { squares, result } = await parlour.state<View>(page);
    assert.equal(squares[Number(result?.winners[0])], 100);
    await page.getByRole("button", { name: "Rematch" }).waitFor();
    await assertFits(page);
  });
}

browserTest("a lost roll, the chances and counting out show on the table", async (parlour) => {
  const page = await parlour.device({ ...phone, reducedMotion: "no-preference" });
  const start = { squares: [99, 99, 13] };
  await parlour.sit(page, { game: "snakes", real_dice: true, start, seats: family });
  await switchOn(page, "Show chances of winning");
  await page.getByRole("img", { name: "54% chance of winning" }).waitFor();

  await enter(page, 4);
  await nextTurn(page);
  assert.ok(await page.locator('[data-sign="lost"]').isVisible());
  await page.getByText("Ann rolled 4: too many. It takes 1 to finish.").first().waitFor();
  await enter(page, 2);

  await switchOn(page, "Count out our moves");
  await enter(page, 3);
  await page.locator(".snakes-count").tap();
  await page.getByRole("button", { name: "Count 2" }).tap();
  await page.getByText("Count the squares").waitFor();
  await assertFits(page);
  await assertAccessible(page);
  assert.equal(await page.locator(".table").getAttribute("data-settled"), "false");
  const newest = () => page.locator(".narration p").first().textContent();
  assert.equal(await newest(), "Cy rolled 3.");
  assert.doesNotMatch(await page.locator("body").innerText(), /hopped to 16|snake to 6/);
  await page.keyboard.press("Enter");
  await nextTurn(page);
  assert.deepEqual(await drawnSquares(page), [99, 99, 6]);
  assert.equal(await newest(), "Cy rolled 3 and hopped to 16. Down the snake to 6!");
  await page.locator(".announcer", { hasText: "Down the snake to 6!" }).waitFor();
});

browserTest("nobody is asked to count for a computer that stands in", async (parlour) => {
  const page = await parlour.device(laptop);
  await parlour.sit(page, { game: "snakes", starter: 0, seats: family });
  await switchOn(page, "Count out our moves");
  await chooseFromMenu(page, "Players and devices");
  const handOver = page.getByRole("button", { name: "Let the computer play" }).first();
  await acting(page, () => handOver.click());
  await page.locator('.table[data-settled="true"][data-can-act="true"]').waitFor();
  assert.notEqual((await drawnSquares(page))[0], 0);
});

browserTest("house rules are saved, played by, and printed on one page", async (parlour) => {
  const page = await parlour.device({ ...laptop, colorScheme: "dark" });
  await openSetup(page, "snakes");
  await page.getByRole("radio", { name: "Little ones" }).first().check();
  await page.getByText("House rules").click();
  await page.getByRole("radio", { name: "Bounce back" }).check();
  await page.getByRole("switch", { name: "Sixes roll again" }).check();
  await page.getByLabel("Name these rules").fill("Gran's way");
  await page.getByRole("button", { name: "Save" }).click();
  await assertAccessible(page);
  await page.reload();
  await openSetup(page, "snakes");
  await page.getByRole("radio", { name: "Gran's way" }).check();
  await startGame(page);

  await chooseFromMenu(page, "Rules of this game");
  const sheet = await page.getByRole("dialog").innerText();
  assert.match(sheet, /count to 36 and back again/);
  assert.match(sheet, /A six earns another roll/);
  await assertAccessible(page);
  assert.equal(await pagesPrinted(page), 1);
});

browserTest("eight play on a phone, each with a shape of their own", async (parlour) => {
  const page = await parlour.device(phone);
  const seats = [family[0], ...Array(7).fill({ kind: "computer" })];
  await parlour.sit(page, { game: "snakes", seats, starter: 0, pace_ms: 0 });
  const shapes = await page
    .locator(".snakes-board .pawn-emblem")
    .evaluateAll((emblems) => emblems.map((emblem) => emblem.getAttribute("d")));
  assert.equal(new Set(shapes).size, 8);
  await playOn(parlour, page, 2);
  await assertFits(page);
  await assertAccessible(page);
});
