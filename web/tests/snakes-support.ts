import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import type { Snakes } from "../src/snakes/shapes";
import { nextTurn, type Parlour, roll } from "./harness";

export type View = Snakes["view"];

export function drawnSquares(page: Page): Promise<number[]> {
  return page
    .locator(".snakes-board [data-square]")
    .evaluateAll((pawns) =>
      pawns
        .sort((one, other) => Number(one.dataset.seat) - Number(other.dataset.seat))
        .map(({ dataset }) => Number(dataset.square)),
    );
}

/** Rolls so many times, or to the end, and checks before each that the board shows the truth. */
export async function playOn(parlour: Parlour, page: Page, rolls = Infinity): Promise<void> {
  for (let rolled = 0; ; rolled++) {
    const awaited = await nextTurn(page);
    assert.deepEqual(await drawnSquares(page), (await parlour.state<View>(page)).squares);
    if (awaited === "over" || rolled === rolls) return;
    await roll(page);
  }
}

/** Presses Print, and counts the pages of the PDF. */
export async function pagesPrinted(page: Page): Promise<number> {
  await page.evaluate(() => {
    window.print = () => {};
  });
  await page.getByRole("button", { name: "Print" }).click();
  await page.locator(".print-page .snakes-snake").first().waitFor({ state: "attached" });
  const pdf = await page.pdf({ format: "Letter" });
  return pdf.toString("latin1").match(/\/Type \/Page\b/g)?.length ?? 0;
}
