import assert from "node:assert/strict";
import test from "node:test";
import type { Page } from "playwright-core";
import { estimate, suggestedKind } from "../src/app/tournaments/suggestion";
import type { Tournament } from "../src/app/tournaments/tournament";
import { button, downloaded, play, reads } from "./chess-helpers";
import { Family } from "./family/helpers";
import { browserTest, laptop, nextTurn, phone } from "./harness";
import { inBothEditions } from "./pocket/editions";
import { boardCard, Cup, cousins, fromMenu, printed } from "./tournament-helpers";

const sheetButton = (page: Page, name: string | RegExp) =>
  page.getByRole("dialog").last().getByRole("button", { name });

const namesAt = (page: Page, board: number) =>
  boardCard(page, board).locator("bdi").allTextContents();

async function pointsOf(page: Page, name: string, points: string): Promise<void> {
  const row = page.locator(".cup-standings tr", { hasText: name });
  await row.locator(".cup-points").getByText(points, { exact: true }).waitFor();
}

/** One tap for each game that is open. */
async function whiteWins(page: Page, ...boards: number[]): Promise<void> {
  for (const board of boards) {
    await boardCard(page, board).locator(".cup-won").first().click();
    await boardCard(page, board).locator(".cup-score").first().waitFor();
  }
}

test("the suggestion is the fairest kind that fits the time", () => {
  const suggested = (players: number, slots: number, oneBoard = false, seats = 2) =>
    suggestedKind({ players, slots, oneBoard, seats });
  assert.equal(suggested(4, 6), "all_play_all");
  assert.equal(suggested(7, 6), "swiss");
  assert.equal(suggested(7, 6, true), "knockout");
  assert.equal(suggested(16, 12), "swiss");
  assert.equal(suggested(4, 4, false, 4), "swiss");
  assert.equal(suggested(9, 2, false, 4), "swiss");
  assert.equal(suggested(7, 2, true, 4), "winner_stays_on");
  assert.deepEqual(estimate("swiss", { players: 7, seats: 2, slots: 12, oneBoard: true }), {
    rounds: 4,
    slots: 12,
  });
});

browserTest(
  "a pasted class gets animal faces, its ratings, and each round from the top",
  async (parlour) => {
    const page = await parlour.device(phone);
    await page.goto("/tournaments/new");
    await button(page, "Paste a list").click();
    const rows = [...cousins, "Hal", "Ida", "Jo"].map((name, at) => `${name}\t${1000 + at}`);
    await page
      .getByRole("dialog")
      .getByRole("textbox")
      .fill(`Name\tRating\n${rows.join("\n")}`);
    await button(page, "Add 10 players").click();
    await button(page, "Nobody").click();
    await button(page, "Jo").click();
    await button(page, "Everyone").click();
    const started = page.waitForResponse(/tournaments\/\w{32}/);
    await button(page, "Start with 10").click();
    const { players }: Tournament = await (await started).json();
    assert.deepEqual(players.map(({ name, rating }) => `${name}\t${rating}`).sort(), rows);
    const animals = "dinosaur dog koala monkey octopus penguin tiger unicorn";
    assert.equal([...new Set(players.map(({ face }) => face))].sort().join(" "), animals);

    await whiteWins(page, 0, 1, 2, 3, 4);
    assert.ok((await page.evaluate(() => scrollY)) > 0);
    await button(page, "Pair round 2").click();
    await reads(page, /Round 2 of/);
    await page.waitForFunction(() => scrollY === 0);

    // The sheet's entry in the history has become the tournament's, and a game must not take it.
    await boardCard(page, 0).getByRole("button", { name: "Play" }).click();
    await page.waitForURL(/\/table\//);
    await page.goBack();
    await reads(page, /Round 2 of/);
  },
);

inBothEditions(
  "a Swiss of seven goes through a restart and a corrected result",
  async (parlour) => {
    const page = await parlour.device(phone);
    await page.getByRole("link", { name: "Tournaments" }).click();
    await page.getByRole("link", { name: "New tournament" }).click();
    await button(page, "Paste a list").click();
    await page
      .getByRole("dialog")
      .getByRole("textbox")
      .fill(`No.\tName\n${cousins.map((name, at) => `${at}\t${name}`).join("\n")}`);
    await button(page, "Add 7 players").click();
    await page.getByRole("radio", { name: "1 hour" }).check();
    await page.getByRole("radio", { name: /^Swiss/ }).check();
    await page.reload();
    await page.getByRole("radio", { name: /^Swiss/, checked: true }).waitFor();
    await button(page, "Start with 7").click();
    await reads(page, "Round 1 of 3");

    const [white = "", black = ""] = await namesAt(page, 0);
    await boardCard(page, 0).getByRole("button", { name: "Play" }).click();
    await play(page, "f2f3 e7e5");
    await parlour.server.restart();
    await page.reload();
    await play(page, "g2g4 d8h4");
    await page.getByRole("link", { name: "Back to the tournament" }).click();
    await pointsOf(page, black, "1");
    await whiteWins(page, 1, 2);
    await button(page, "Pair round 2").click();
    await reads(page, "Round 2 of 3");
    const paired = await page.locator(".cup-board bdi").allTextContents();

    await button(page, "The round before").click();
    await boardCard(page, 0).getByRole("button", { name: "Correct" }).click();
    await sheetButton(page, "Draw").click();
    await pointsOf(page, black, "½");
    await page.reload();
    await reads(page, "Round 2 of 3");
    assert.deepEqual(await page.locator(".cup-board bdi").allTextContents(), paired);
    await whiteWins(page, 0, 1, 2);
    await button(page, "Pair round 3").click();
    await reads(page, "Round 3 of 3");
    await whiteWins(page, 0, 1, 2);

    const champion = (await page.locator(".cup-podium bdi").first().textContent()) ?? "";
    const certificate = await printed(page, () => button(page, "Print the certificate").click());
    assert.match(certificate, new RegExp(`hampion${champion}Chess Cup`));
    const pgn = await downloaded(page, () => fromMenu(page, "Save the games (PGN)"));
    assert.equal(pgn.match(/\[Event "Chess Cup"\]/g)?.length, 9);
    assert.match(pgn, new RegExp(`White "${white}"]\n.Black "${black}"]\n.Result "0-1"`));
    const csv = await downloaded(page, () => sheetButton(page, /CSV/).click());
    assert.ok(csv.startsWith('\uFEFF"Rank"'));
    const points = csv
      .trim()
      .split("\n")
      .slice(1)
      .map((row) => Number(row.split(",")[2]));
    assert.equal(
      points.reduce((sum, one) => sum + one),
      9 + 3,
    );
  },
);

browserTest("a club plays on its own devices, under a television and a PIN", async (parlour) => {
  parlour.allowConsoleError(/403/);
  const club = await Family.make(parlour.server, ...cousins.slice(0, 4));
  const cup = await Cup.start(club, {});
  const teacher = await club.device(parlour, "Bo", `${cup.path}/television`, laptop);
  const child = await club.ownDevice(parlour, "Ann");
  await club.call(`people/${await club.idOf("Bo")}/pin`, { new_pin: "2468" });

  await child.getByRole("link", { name: /Your game is ready/ }).click();
  await boardCard(child, 1).waitFor();
  assert.deepEqual(await child.locator(".cup-board button").allTextContents(), ["Play"]);
  await button(child, "Play").click();
  assert.equal(await nextTurn(child), "move");
  await play(child, "e2e4");
  await teacher.locator(".cup-to-move", { hasText: "Cy" }).waitFor();

  await teacher.getByRole("link", { name: "Leave the television page" }).click();
  await boardCard(teacher, 0).getByRole("button", { name: "Result" }).click();
  await sheetButton(teacher, "Cy did not come").click();
  await teacher.locator(".pin-input").fill("2468");
  await teacher.keyboard.press("Enter");
  await pointsOf(teacher, "Ann", "1");
  await child.goBack();
  await pointsOf(child, "Ann", "1");
});

browserTest("a late entry is paired by hand, and an absence lasts", async (parlour) => {
  const club = await Family.make(parlour.server, ...cousins.slice(0, 5));
  const cup = await Cup.start(club, {});
  await club.call("people", { name: "Flo" });
  const page = await club.device(parlour, "Ann", cup.path);
  await fromMenu(page, "Who is here?");
  await sheetButton(page, "Late entries").click();
  await sheetButton(page, "Flo").click();
  await sheetButton(page, "Add 1 player").click();
  await page.locator(".cup-register").getByText("Flo").waitFor();
  await page.getByRole("radio", { name: "Excused" }).check();
  await sheetButton(page, "Bo").click();
  await sheetButton(page, /Bo Excused/).waitFor();
  await sheetButton(page, "Done").click();

  await fromMenu(page, "Change pairings");
  for (const name of ["Flo", "Sit here", "Ann", "Di"]) await sheetButton(page, name).click();
  await sheetButton(page, "Use these pairings").click();
  await boardCard(page, 2).waitFor();
  assert.deepEqual(
    (await cup.boards()).map(({ players }) => players),
    [
      [3, 2],
      [0, 1],
      [4, 5],
    ],
  );
  await cup.playRound();
  await page.locator(".cup-resting li", { hasText: "BoExcused" }).waitFor();
  await pointsOf(page, "Bo", "½");
});

browserTest("a heat on a wooden board is placed by tapping its faces", async (parlour) => {
  const family = await Family.make(parlour.server, ...cousins);
  const cup = await Cup.start(family, { game: "ludo", kind: "knockout", seats: 4 });
  const page = await family.device(parlour, "Ann", cup.path);
  await boardCard(page, 0).getByRole("button", { name: "Result" }).click();
  for (const name of ["Eli", "Ann"]) await sheetButton(page, name).click();
  await sheetButton(page, "Save").click();
  await boardCard(page, 0).locator(".cup-score").first().waitFor();
  await cup.settle();
  await button(page, "Pair round 2").click();
  await page.locator(".cup-round-bar").getByText("Final").waitFor();
  assert.deepEqual((await namesAt(page, 0)).sort(), ["Ann", "Bo", "Cy", "Eli"]);
});

inBothEditions("computers fill a heat, and keep their names at its table", async (parlour) => {
  const page = await parlour.device(phone);
  await page.getByRole("link", { name: "Tournaments" }).click();
  await page.getByRole("link", { name: "New tournament" }).click();
  await page.getByRole("radio", { name: "Snakes" }).check();
  await button(page, "Someone new").click();
  await page.getByRole("textbox", { name: "Name", exact: true }).fill("Ann");
  await button(page, "Add").click();
  await page.getByText("Add computers").click();
  for (const name of ["Minty", "Rosie"]) await button(page, name).click();
  await button(page, "Start with 3").click();
  await button(page, "Play").click();
  assert.equal(await nextTurn(page), "roll");
  const { seats } = await parlour.state(page);
  assert.deepEqual(seats.map(({ name }) => name).sort(), ["Ann", "Minty", "Rosie"]);
});
