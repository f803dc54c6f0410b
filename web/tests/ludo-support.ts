// Playing Ludo as a person does: by the board.
import assert from "node:assert/strict";
import type { Locator, Page } from "playwright-core";
import type { Ludo } from "../src/ludo/shapes";
import { acting, nextTurn, type Parlour, roll } from "./harness";

export const people = (count: number) =>
  ["Ann", "Ben", "Cat", "Dev"].slice(0, count).map((name) => ({ kind: "human", name }));

/** A table with real dice, so that a test chooses the rolls. Pieces not listed are in base. */
export async function sitAt(
  parlour: Parlour,
  page: Page,
  out: Record<string, number[]>,
  rules: object = {},
  terms: object = {},
): Promise<void> {
  const full = Object.entries(out).map(([colour, places]) => [
    colour,
    [...places, -1, -1, -1, -1].slice(0, 4),
  ]);
  const start = { pieces: Object.fromEntries(full) };
  await parlour.sit(page, {
    game: "ludo",
    rules,
    start,
    seats: people(full.length),
    real_dice: true,
    ...terms,
  });
}

export async function enterRoll(page: Page, ...faces: number[]): Promise<void> {
  assert.equal(await nextTurn(page), "roll");
  await acting(page, async () => {
    for (const face of faces) await page.locator(`.face-picker [aria-label="${face}"]`).click();
  });
  await nextTurn(page);
}

/** Taps where something is drawn, whatever lies over it. */
export async function tapOn(target: Locator): Promise<void> {
  const page = target.page();
  const { x, y, touch } = await target.first().evaluate((drawn: SVGGraphicsElement) => {
    const { x, y, width, height } = drawn.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2, touch: navigator.maxTouchPoints > 0 };
  });
  await (touch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
}

export const piece = (page: Page, colour: string, place: number) =>
  page.locator(`[data-piece="${colour} ${place}"]`);

export const destination = (page: Page, action: string) =>
  page.locator(`[data-destination="${action}"]`);

export async function shownDestinations(page: Page): Promise<string[]> {
  const rings = page.locator("[data-destination]");
  return (
    await rings.evaluateAll((all) => all.map((ring) => ring.dataset.destination ?? ""))
  ).sort();
}

export async function lastPlayed(parlour: Parlour, page: Page): Promise<string | undefined> {
  return (await parlour.state(page)).played.at(-1);
}

/** Moves the furthest piece by its last move, in two taps at most, and checks that it was made. */
async function tapMove(parlour: Parlour, page: Page): Promise<void> {
  const { moves, turn, played } = await parlour.state<Ludo["view"]>(page);
  const from = Math.max(...moves.map((move) => move.from));
  const choices = moves.filter((move) => move.from === from);
  const action = choices.at(-1)?.action ?? "";
  await acting(page, async () => {
    const isInHand = choices.length > 1 && choices.length === moves.length;
    if (!isInHand) await tapOn(piece(page, String(turn), from));
    if (choices.length > 1) await tapOn(destination(page, action));
  });
  assert.equal((await parlour.state(page)).played[played.length], action);
}

/** Plays until the end, or for so many actions, and tells whether the game ended. */
export async function playOn(parlour: Parlour, page: Page, actions = Infinity): Promise<boolean> {
  for (let made = 0; made < actions; made++) {
    const awaited = await nextTurn(page);
    if (awaited === "over") return true;
    await (awaited === "roll" ? roll(page) : tapMove(parlour, page));
  }
  return false;
}

/** The pieces that are drawn must be those that the server has. */
export async function assertBoardIsCurrent(parlour: Parlour, page: Page): Promise<void> {
  await nextTurn(page);
  const { pieces } = await parlour.state<{ pieces: Record<string, number[]> }>(page);
  const drawn = await page
    .locator(".ludo-board [data-piece]")
    .evaluateAll((piles) =>
      piles.flatMap((pile) => [...pile.querySelectorAll(".counter")].map(() => pile.dataset.piece)),
    );
  const held = Object.entries(pieces).flatMap(([colour, places]) =>
    places.map((place) => `${colour} ${place}`),
  );
  assert.deepEqual(drawn.sort(), held.sort());
}
