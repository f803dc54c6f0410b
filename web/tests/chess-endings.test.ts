import assert from "node:assert/strict";
import { arrows, button, reads, tap } from "./chess-helpers";
import { assertAccessible, phone } from "./harness";
import { inBothEditions } from "./pocket/editions";

inBothEditions("an ending is played out against the tables, and is ticked off", async (parlour) => {
  const page = await parlour.device(phone);
  await page.goto("/chess/endings");
  await page.getByRole("link", { name: /The king on the sixth/ }).click();
  await reads(page, /Play to win\. With your king on the sixth/);
  await tap(page, "e6", "d5");
  await reads(page, "Not that one");
  await reads(page, /draw/);
  await button(page, "Try again").click();

  for (let solved = false; !solved; ) {
    await page.locator(".chess-task.open").waitFor();
    for (let hint = 0; hint < 3; hint++) {
      const before = await page.locator(".chess-task p").innerText();
      await page.locator(".chess-hint").click();
      await page
        .locator(".chess-task p")
        .getByText(before, { exact: true })
        .waitFor({ state: "hidden" });
    }
    const move = (await arrows(page)).find((shape) => shape.slice(0, 2) !== shape.slice(2)) ?? "";
    await tap(page, move.slice(0, 2), move.slice(2));
    if (move === "e7e8") await page.getByRole("button", { name: /queen/i }).last().click();
    await page
      .locator(".chess-task")
      .getByText(/The answer is|basic mate/)
      .waitFor();
    solved = (await page.locator(".chess-task.solved").count()) > 0;
  }

  await button(page, "Another position with the same pieces").click();
  await page.getByRole("heading", { name: "King and pawn" }).waitFor();
  assert.equal(await page.locator("[data-piece]").count(), 3);
  await page.getByRole("link", { name: "All endings" }).click();
  await page.getByRole("link", { name: /The king on the sixth.*Done with help/ }).waitFor();
  await assertAccessible(page);
});
