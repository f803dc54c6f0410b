import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import type { Rules } from "../src/snakes/shapes";
import { assertAccessible, browserTest, laptop, openSetup, phone, startGame } from "./harness";
import { fingerOn, middleOf, tapOn } from "./ludo-support";
import { inBothEditions } from "./pocket/editions";
import { pagesPrinted, playOn, type View } from "./snakes-support";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

async function dragTo(page: Page, handle: string, square: number): Promise<void> {
  const number = page.locator(".snakes-editable text").getByText(String(square), { exact: true });
  await button(page, handle).dragTo(number, { force: true });
}

async function importFile(page: Page, contents: string | Buffer): Promise<void> {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Import").click();
  const file = { name: "board.json", mimeType: "application/json", buffer: Buffer.from(contents) };
  await (await chooser).setFiles(file);
}

inBothEditions("a board is made, changed, kept, printed and played to the end", async (parlour) => {
  const page = await parlour.device(laptop);
  await openSetup(page, "snakes");
  await page.getByText("House rules").click();
  await page.getByRole("dialog").getByRole("link", { name: "Board maker" }).click();
  await page.getByRole("heading", { name: "A game for two takes about 7 minutes." }).waitFor();
  await button(page, "Make me a ten-minute board").click();
  await page.getByText("takes about 10 minutes").waitFor();
  await assertAccessible(page);
  assert.equal(await pagesPrinted(page), 1);

  await button(page, "Clear the board").click();
  await page.getByLabel("Size of the board").selectOption("25 squares");
  await button(page, "Add a snake").click();
  await page.getByLabel("From square").selectOption("24");
  await page.getByLabel("To square").selectOption("13");
  await dragTo(page, "Tail of the snake from 24 to 13", 8);
  await button(page, "Head of the snake from 24 to 8").press("ArrowLeft");
  await page.keyboard.press("Shift+ArrowDown");
  await button(page, "Head of the snake from 18 to 3").waitFor();
  await button(page, "Undo").click();
  await page.getByLabel("Name of the board").fill("Zoë's <garden>");
  await button(page, "Save").click();

  await page.reload();
  const download = page.waitForEvent("download");
  await button(page, "Export").click();
  const exported = readFileSync(await (await download).path());
  await button(page, "Clear the board").click();
  await importFile(page, exported);
  await button(page, "Head of the snake from 23 to 8").waitFor();

  await button(page, "Play on it").click();
  assert.ok(await page.getByRole("radio", { name: "Zoë's <garden>" }).isChecked());
  await startGame(page);
  await playOn(parlour, page);
  const { rules, squares } = await parlour.state<View & { rules: Rules }>(page);
  assert.deepEqual(rules.board, { size: 25, jumps: [[23, 8]] });
  assert.ok(squares.includes(25));
});

browserTest(
  "an impossible board or a bad file is refused, and nothing is lost",
  async (parlour) => {
    parlour.allowConsoleError(/status of (400|413)/);
    const page = await parlour.device({ ...phone, colorScheme: "dark" });
    await page.goto("/snakes/maker");
    await dragTo(page, "Tail of the snake from 16 to 6", 4);
    await page.getByText("ends on square 4, where another one starts").waitFor();
    assert.ok(await page.locator(".snakes-faulty").isVisible());
    assert.ok(await button(page, "Play on it").isDisabled());
    await button(page, "Undo").click();

    const wall = [9, 10, 11, 12, 13, 14].map((head) => [head, 1]);
    for (const [contents, cause] of [
      [JSON.stringify({ size: 25, jumps: wall }), "reaches square 8 could never finish"],
      ['{"size": 36, "jumps": [[3, 40]]}', "square 40, but the board runs from 1 to 36"],
      ["Dear Gran", "not JSON"],
      ['{"format": "parlour-rules", "game": "ludo", "rules": {}}', 'another game, "ludo"'],
      [" ".repeat(3_000_000), "too large"],
    ] as const) {
      await importFile(page, contents);
      await page.getByRole("alert").getByText(cause).waitFor();
      assert.equal(await page.locator("button.snakes-handle").count(), 38);
    }

    await importFile(page, Buffer.from('\ufeff{"Size": 36,\r\n"Jumps": [[3, 14]]}', "utf16le"));
    await button(page, "Foot of the ladder from 3 to 14").click();
    await page.getByText("A game for two takes about").waitFor();
    assert.equal(await page.getByRole("alert").count(), 0);
    await assertAccessible(page);
  },
);

browserTest(
  "a swipe over a snake scrolls the page, and a chosen one is dragged",
  async (parlour) => {
    const page = await parlour.device(phone);
    await page.goto("/snakes/maker");
    const tail = button(page, "Tail of the snake from 16 to 6");
    const finger = await fingerOn(page);
    const swipeUp = async (pixels: number) => {
      const { x, y } = await middleOf(tail);
      await finger.land({ x, y });
      for (const share of [0.3, 0.6, 1]) await finger.slide({ x, y: y - share * pixels });
      await finger.lift(1);
    };
    await swipeUp(90);
    await page.waitForFunction(() => scrollY > 0);
    assert.ok(await button(page, "Undo").isDisabled());

    await page.reload();
    await tapOn(tail);
    await page.locator(".snakes-chosen").waitFor({ state: "attached" });
    await swipeUp(64);
    await button(page, "Top of the ladder from 16 to 26").waitFor();
    assert.equal(await page.evaluate(() => scrollY), 0);
  },
);
