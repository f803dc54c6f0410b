// Playing Ludo as a person does: by the board.
import assert from "node:assert/strict";
import type { Locator, Page } from "playwright-core";
import type { Ludo } from "../src/ludo/shapes";
import { acting, nextTurn, type Parlour, roll } from "./harness";

export const people = (count: number) =>
  ["Ann", "Ben", "Cat", "Dev", "Eve", "Fin"]
    .slice(0, count)
    .map((name) => ({ kind: "human", name }));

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

type Place = { x: number; y: number };

export function middleOf(target: Locator): Promise<Place> {
  return target.first().evaluate((drawn) => {
    const { x, y, width, height } = drawn.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });
}

/** Taps where something is drawn, whatever lies over it. */
export async function tapOn(target: Locator): Promise<void> {
  const page = target.page();
  const [{ x, y }, touch] = await Promise.all([
    middleOf(target),
    page.evaluate(() => navigator.maxTouchPoints > 0),
  ]);
  await (touch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
}

export const piece = (page: Page, colour: string, place: number) =>
  page.locator(`[data-piece="${colour} ${place}"]`);

export const destination = (page: Page, action: string) =>
  page.locator(`[data-destination="${action}"]`);

/** Taps the pawn, and then where it goes if it has a choice. */
export async function tapMove(page: Page, action: string): Promise<void> {
  const pawn = page.locator(`[data-movable^="${action.split("+")[0]}+"]`).first();
  const hasChoice = (await pawn.getAttribute("data-movable")) !== action;
  if (!hasChoice || (await destination(page, action).count()) === 0) await tapOn(pawn);
  if (hasChoice) await tapOn(destination(page, action));
}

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
async function tapFurthest(parlour: Parlour, page: Page): Promise<void> {
  const { moves, played } = await parlour.state<Ludo["view"]>(page);
  const from = Math.max(...moves.map((move) => move.from));
  const action = moves.filter((move) => move.from === from).at(-1)?.action ?? "";
  await acting(page, () => tapMove(page, action));
  assert.equal((await parlour.state(page)).played[played.length], action);
}

/** Plays until the end, or for so many actions, and tells whether the game ended. */
export async function playOn(parlour: Parlour, page: Page, actions = Infinity): Promise<boolean> {
  for (let made = 0; made < actions; made++) {
    const awaited = await nextTurn(page);
    if (awaited === "over") return true;
    await (awaited === "roll" ? roll(page) : tapFurthest(parlour, page));
  }
  return false;
}

/** The pieces that are drawn must be those that the server has. */
export async function assertBoardIsCurrent(parlour: Parlour, page: Page): Promise<void> {
  await nextTurn(page);
  const { pieces } = await parlour.state<{ pieces: Record<string, number[]> }>(page);
  const drawn = await page
    .locator(".ludo-board [data-piece]")
    .evaluateAll((figures) =>
      figures.flatMap(({ dataset }) => Array(Number(dataset.pawns)).fill(dataset.piece)),
    );
  const held = Object.entries(pieces).flatMap(([colour, places]) =>
    places.map((place) => `${colour} ${place}`),
  );
  assert.deepEqual(drawn.sort(), held.sort());
}

/** A finger that can rest and slide, as Playwright's own cannot. Time passes only when it is told to. */
export async function fingerOn(page: Page) {
  const device = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  const send = (type: "touchStart" | "touchMove" | "touchEnd", touchPoints: Place[]) =>
    device.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  return {
    land: (place: Place) => send("touchStart", [place]),
    slide: (place: Place) => send("touchMove", [place]),
    lift(afterSeconds = 0.1) {
      timestamp += afterSeconds;
      return send("touchEnd", []);
    },
  };
}
