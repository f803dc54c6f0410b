// What the chess browser tests do to a board, and read from it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { readPlacement } from "../src/chess/placement";
import { acting, nextTurn } from "./harness";

export const twoPeople = {
  game: "chess",
  seats: [
    { kind: "human", name: "Ann" },
    { kind: "human", name: "Ben" },
  ],
};

export const square = (page: Page, name: string) => page.locator(`button[data-square="${name}"]`);

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });

async function centreOf(page: Page, name: string): Promise<[number, number]> {
  const box = await square(page, name).boundingBox();
  assert.ok(box, `${name} is not on screen`);
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/** Taps each square, with a finger where the device has a touch screen. */
export async function tap(page: Page, ...names: string[]): Promise<void> {
  const touch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  for (const name of names) {
    const [x, y] = await centreOf(page, name);
    await (touch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  }
}

export async function drag(page: Page, from: string, to: string, held: "left" | "right" = "left") {
  await page.mouse.move(...(await centreOf(page, from)));
  await page.mouse.down({ button: held });
  await page.mouse.move(...(await centreOf(page, to)), { steps: 3 });
  await page.mouse.up({ button: held });
}

export async function dragFinger(page: Page, from: string, to: string): Promise<void> {
  const device = await page.context().newCDPSession(page);
  for (const [type, name] of [
    ["touchStart", from],
    ["touchMove", to],
  ] as const) {
    const [x, y] = await centreOf(page, name);
    await device.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
  }
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** Plays moves such as "e2e4 e7e5" at a table, by tapping. */
export async function play(page: Page, moves: string): Promise<void> {
  for (const uci of moves.split(" ")) {
    await nextTurn(page);
    await acting(page, () => tap(page, uci.slice(0, 2), uci.slice(2, 4)));
  }
}

/** Waits until the pieces that are drawn are exactly those of this FEN. */
export async function sees(page: Page, fen: string): Promise<void> {
  const wanted = [...readPlacement(fen)].map(([at, { colour, kind }]) => `${at} ${colour} ${kind}`);
  await page.waitForFunction((pieces) => {
    const drawn = [...document.querySelectorAll<HTMLElement>("[data-piece]")];
    return (
      drawn
        .map(({ dataset }) => dataset.piece)
        .sort()
        .join() === pieces
    );
  }, wanted.sort().join());
}

/** The squares that bear a mark. */
export function marked(page: Page, mark: string): Promise<string[]> {
  return page
    .locator(`button[data-square].${mark}`)
    .evaluateAll((found) => found.map(({ dataset }) => dataset.square ?? "").sort());
}

/** What is drawn on the board, such as "e2e4", or "e2e2" for a ring. */
export function arrows(page: Page): Promise<string[]> {
  return page
    .locator("[data-shape]")
    .evaluateAll((found) => found.map(({ dataset }) => dataset.shape ?? "").sort());
}

export function reads(page: Page, text: string | RegExp): Promise<void> {
  return page.locator("main, dialog").getByText(text).filter({ visible: true }).first().waitFor();
}

export async function downloaded(page: Page, start: () => Promise<void>): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent("download"), start()]);
  return readFileSync(await file.path(), "utf8");
}
