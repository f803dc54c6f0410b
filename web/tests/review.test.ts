// Hints, the danger on each square, and reviews.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import type { Review } from "../src/app/review/reviewed";
import {
  acting,
  assertAccessible,
  assertFits,
  browserTest,
  chooseFromMenu,
  laptop,
  nextTurn,
  type Parlour,
  phone,
} from "./harness";
import { enterRoll, lastPlayed, people, piece, tapMove } from "./ludo-support";
import { inBothEditions } from "./pocket/editions";
import { drawnSquares } from "./snakes-support";

type Opened = { id: string; tokens: string[] };

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const sees = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();
const chancesShown = (page: Page) => page.locator(".review-key b").allTextContents();

/** Plays these actions at a table with real dice, and opens its review by the button at the end. */
async function reviewOf(parlour: Parlour, page: Page, request: object, actions: string[]) {
  const { server } = parlour;
  const asked = { seats: people(2), real_dice: true, ...request };
  const { id, tokens } = await server.call<Opened>("tables", asked);
  let seat = 0;
  for (const action of actions) {
    ({ seat } = await server.call<{ seat: number }>(
      `tables/${id}/actions`,
      { action },
      tokens[seat],
    ));
  }
  await page.goto(`/table/${id}`);
  await button(page, "Review").click();
  await page.locator(".review-summary").waitFor();
  return server.call<Review>(`tables/${id}/review`);
}

browserTest("a hint gives its reason, and the other player knows of it", async (parlour) => {
  const [ann, ben] = [await parlour.device(phone), await parlour.device(laptop)];
  const { id, tokens } = await parlour.server.call<Opened>("tables", {
    game: "ludo",
    rules: { board: "plain" },
    start: { pieces: { red: [30, 48, 56, 56], yellow: [19, 56, 56, 56] } },
    seats: people(2),
    real_dice: true,
  });
  await ann.goto(`/table/${id}#seat=${tokens[0]}`);
  await ben.goto(`/table/${id}#seat=${tokens[1]}`);

  await nextTurn(ann);
  await chooseFromMenu(ann, "Show the danger on each square");
  await ann.keyboard.press("Escape");
  await ann.locator('[data-danger="48"]').waitFor();
  assert.equal(await ann.locator('[data-danger="48"]').textContent(), "17");
  assert.equal(await ann.locator('[data-danger="44"]').count(), 0);
  const spoken = ann.getByRole("list", { name: "The danger to Red" });
  assert.match((await spoken.textContent()) ?? "", /Square 49: 17%/);
  await sees(ben, "Ann is shown the danger on each square.");

  await enterRoll(ann, 4);
  await button(ann, "Hint").press("Enter");
  const reason = "Move this one. Where it stands, Yellow can catch it one time in six.";
  await ann.locator(".remark", { hasText: reason }).waitFor();
  await ann.locator('[data-hint="48+4"] [data-peril="red 48"] .ludo-threat').waitFor();
  await sees(ben, "Ann takes a hint.");
  assert.equal(await ben.locator("[data-hint], [data-danger]").count(), 0);
  await assertFits(ann);
  await assertAccessible(ann);
  await acting(ann, () => ann.keyboard.press("Enter"));
  assert.equal(await lastPlayed(parlour, ann), "48+4");
  assert.equal(await ann.locator("[data-hint]").count(), 0);
});

inBothEditions("a Ludo review opens a turning point, which can be tried again", async (parlour) => {
  const page = await parlour.device(laptop);
  const start = { pieces: { red: [-1, -1, 1, 54], yellow: [-1, -1, -1, 55] } };
  const review = await reviewOf(
    parlour,
    page,
    { game: "ludo", rules: { pieces_to_win: 1 }, start },
    ["roll 2", "1+2", "roll 1", "55+1"],
  );
  assert.equal(await page.locator(".review-summary").textContent(), review.summary.text);
  assert.deepEqual(await chancesShown(page), ["0%", "100%"]);
  const verdict = page.locator(".review-verdicts li", { hasText: "Ann" });
  await verdict.getByText(review.players[0]?.play.text ?? "?").waitFor();
  await verdict.getByRole("img", { name: "Accuracy: 0%" }).waitFor();
  assert.doesNotMatch(await page.locator("main").innerText(), /Skill|[−+]\d/);
  await assertAccessible(page);

  await page.getByRole("button", { name: /Ann had a better move/ }).press("Enter");
  await piece(page, "red", 1).waitFor();
  assert.deepEqual(await chancesShown(page), ["100%", "0%"]);
  await button(page, "Try again").press("Enter");
  await tapMove(page, "1+2");
  await sees(page, "There is a better move.");
  await page.keyboard.press("Enter");
  await button(page, "Hint").click();
  await sees(page, "It brings home the last piece that you need.");
  await assertAccessible(page);
  await page.keyboard.press("Enter");
  await sees(
    page,
    /That was the best move\. Ann's chance is now 100%\. In the game it was \d\d%\./,
  );
  await piece(page, "red", 56).waitFor();

  await button(page, "Stop trying").click();
  await button(page, "Watch").click();
  await piece(page, "red", 3).waitFor();
  await page.getByRole("link", { name: "Back to the game" }).click();
  await sees(page, "Ben wins");
  assert.equal((await parlour.state(page)).played.length, 4);
});

browserTest(
  "Snakes & Ladders has the story of its race, and its plot works by keyboard",
  async (parlour) => {
    const page = await parlour.device({ ...phone, colorScheme: "dark" });
    const start = { squares: [97, 96] };
    const review = await reviewOf(parlour, page, { game: "snakes", start }, ["roll 1", "roll 4"]);
    const story = page
      .getByRole("region", { name: "The story of the race" })
      .locator("button span");
    assert.deepEqual(
      await story.allTextContents(),
      review.story?.map(({ about }) => about.text),
    );
    assert.doesNotMatch(await page.locator("main").innerText(), /all luck/);
    await story.first().click();
    await page.reload();
    await page.locator(".review-summary").waitFor();
    assert.deepEqual(await drawnSquares(page), [97, 96]);

    const plot = page.getByRole("slider");
    await plot.press("Home");
    await plot.press("ArrowRight");
    const [ann, ben] = review.chances[1]?.map((chance) => `${Math.round(100 * chance)}%`) ?? [];
    assert.deepEqual(await chancesShown(page), [ann, ben]);
    assert.equal(
      await plot.getAttribute("aria-valuetext"),
      `Step 1 of 2: Ann ${ann} and Ben ${ben}`,
    );
    await page.getByText("The chances as a table").click();
    await page.getByRole("row", { name: `1 ${ann} ${ben}` }).waitFor();
    await assertAccessible(page);

    await plot.press("Home");
    await button(page, "Try again").click();
    await page.locator('.face-picker [aria-label="3"]').click();
    await sees(page, `Ann's chance is now 100%. In the game it was ${ann}.`);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  },
);
