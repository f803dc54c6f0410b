// Set-up by pictures, and the manners of the table.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { play, tap } from "../chess-helpers";
import { Family } from "../family/helpers";
import {
  acting,
  browserTest,
  chooseFromMenu,
  chooseHowMany,
  fillSeat,
  nextTurn,
  openSetup,
  phone,
  seatNewPerson,
  startGame,
} from "../harness";
import { person, press, sees } from "./helpers";

const chick = { kind: "computer", level: 1 };
const mateInOne = "6k1/5ppp/8/8/8/8/n4PPP/1R4K1 w - - 0 1";

const seated = (page: Page) => page.locator(".setup-seat bdi").allTextContents();
const drawing = (id: string) => `:has(use[href$="#${id}"])`;

browserTest("a child finds a face and the gentlest opponents by pictures", async (parlour) => {
  const page = await parlour.device(phone);
  for (const game of ["chess", "ludo", "snakes"]) {
    await page.goto("/");
    await openSetup(page, game);
    if (game === "chess") {
      await page.locator(".setup-seat").first().click();
      await page.locator(`.face-grid label${drawing("unicorn")}`).click();
      await page.locator(".seat-done").click();
      await page.locator(`.setup-levels .chip${drawing("chick")}`).click();
    }
    if (game === "ludo") await page.locator(".chip:has(.stars > :only-child)").click();
    await startGame(page);
    await page.locator(`.players.near .player${drawing("unicorn")}`).waitFor();
    const [, ...others] = (await parlour.state(page)).seats;
    assert.deepEqual(new Set(others.map(({ level }) => level)), new Set([1]));
  }
  assert.deepEqual(await page.locator(".players.far bdi").allTextContents(), ["Sprout"]);
});

browserTest("a child who follows the hand meets the gentlest opponent", async (parlour) => {
  const family = await Family.make(parlour.server, "Ann");
  const facts = { "setting/does-not-read": { value: true } };
  await family.call(`people/${await family.idOf("Ann")}/facts`, { facts });
  const page = await family.device(parlour, "Ann");
  await page.locator('.home .hand[data-at*="chess"] svg').waitFor();
  await openSetup(page, "chess");
  await page.locator('.sheet .hand[data-at="button.start"] svg').waitFor();
  await startGame(page);
  await page.locator(`.players.far .player${drawing("chick")}`).waitFor();
  await page.locator(".table .hand svg").waitFor();
});

browserTest("nothing typed at set-up is lost, and the rules keep their name", async (parlour) => {
  const page = await parlour.device(phone);
  await openSetup(page, "snakes");
  await chooseHowMany(page, 4);
  await seatNewPerson(page, 1, "Ann");
  await fillSeat(page, 3, { name: "Cat" });
  await fillSeat(page, 4, { name: "Dev" });
  await chooseHowMany(page, 2);
  assert.deepEqual(await seated(page), ["Ann", "Cat"]);
  await chooseHowMany(page, 3);
  await page.getByText("House rules", { exact: true }).click();
  await page.locator(".setup .fold").last().getByRole("switch").first().click();
  await page.getByLabel("Name these rules").fill("Sunday");
  await page.locator(".setup-presets").getByRole("radio", { name: "Little ones" }).check();
  await page.keyboard.press("Escape");
  await openSetup(page, "snakes");
  await page.getByRole("radio", { name: "Sunday" }).check();
  await page.reload();
  await openSetup(page, "snakes");
  assert.deepEqual(await seated(page), ["Ann", "Cat", "Dev"]);
  await startGame(page);
  await page.getByRole("heading", { name: "Sunday" }).waitFor();
  await chooseFromMenu(page, "Rules of this game");
  assert.equal(await page.locator(".print-title").textContent(), "Snakes & Ladders: Sunday");
});

browserTest("confetti is for a person, and a loser hears what went well", async (parlour) => {
  const page = await parlour.device(phone);
  const seats = [person("Ann"), chick];
  await parlour.sit(page, { game: "chess", seats, start: mateInOne });
  await play(page, "b1b8");
  await page.locator(".confetti").waitFor();
  assert.equal(await page.locator(".praise").count(), 0);

  await parlour.sit(page, { game: "chess", seats, start: mateInOne.replace("n4", "1n3") });
  await play(page, "b1b2");
  await chooseFromMenu(page, "Resign");
  await press(page, "Resign");
  await sees(page, "You captured a piece!");
  await page.locator(".announcer", { hasText: "Chick wins!" }).waitFor();
  assert.equal(await page.locator(".confetti").count(), 0);
});

browserTest("the focus is never dropped, and arrows choose a promotion", async (parlour) => {
  const page = await parlour.device(phone);
  const seats = [person("Ann"), person("Ben")];
  await parlour.sit(page, { game: "chess", seats, start: "8/P7/7k/8/8/8/7P/K7 w" });
  await page.locator(".table-board:focus").waitFor();
  await press(page, "Menu");
  const shown = page.locator(".sheet-body :is(button, input, summary)").filter({ visible: true });
  assert.ok((await shown.count()) <= 6);
  await press(page, "Offer a draw");
  await acting(page, () => press(page, "Ann"));
  await acting(page, () => press(page, "No"));
  await page.locator(".table-board:focus").waitFor();

  await nextTurn(page);
  await tap(page, "a7", "a8");
  await page.locator(".chess-promotion :focus").waitFor();
  for (const key of ["ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowRight"]) {
    await page.keyboard.press(key);
  }
  await acting(page, () => page.keyboard.press("Enter"));
  assert.deepEqual((await parlour.state(page)).played, ["a8=B"]);
});

browserTest("the chosen board and pieces are drawn, in the shipped typeface", async (parlour) => {
  const page = await parlour.device(phone);
  await parlour.sit(page, { game: "chess", seats: [person("Ann"), chick] });
  const square = page.locator(".chess-board td").nth(1);
  const colour = () => square.evaluate((one) => getComputedStyle(one).backgroundColor);
  const colours = new Set<string>();
  await chooseFromMenu(page, "Settings");
  for (const name of ["Wood", "Club", "Friendly", "Slate"]) {
    await page.getByRole("radio", { name }).check();
    colours.add(await colour());
  }
  assert.equal(colours.size, 3);
  await page.reload();
  await page.locator('.chess-pieces use[href*="friendly"]').first().waitFor();
  assert.equal(await colour(), [...colours][2]);
  const loaded = await page.evaluate(async () =>
    [...(await document.fonts.ready)]
      .filter(({ status }) => status === "loaded")
      .map(({ family }) => family),
  );
  assert.match(loaded.join(), /Nunito/);
});
