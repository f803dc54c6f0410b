// Whose progress it is, what a parent sees of it, and mending mistakes.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import type { Collection } from "../../src/chess/exercises/puzzles";
import { press, sees } from "../app/helpers";
import { tap } from "../chess-helpers";
import { assertAccessible, browserTest, laptop, openSetup, startGame } from "../harness";
import { become, becomeNew, Family, foolsMate, saved, whoButton } from "./helpers";

const answer = (page: Page, name: RegExp) => page.getByRole("button", { name }).first().click();

async function openTask(page: Page, lesson: string, task: string): Promise<void> {
  await page.goto(`/learn/chess/${lesson}`);
  await page.locator(`.lesson[data-task="${task}"][data-phase="open"]`).waitFor();
}

async function solve(page: Page, ...squares: string[]): Promise<void> {
  await tap(page, ...squares);
  await page.getByRole("button", { name: "Next", exact: true }).waitFor();
}

const doneBy = async (family: Family, name: string) => {
  const facts = await family.facts<{ task: string; done: boolean }>(name, "progress/lesson/");
  return Object.values(facts)
    .flatMap(({ task, done }) => (done ? task : []))
    .sort();
};

browserTest(
  "two devices record at once, one of them offline, and both are kept",
  async (parlour) => {
    const family = await Family.make(parlour.server, "Ann", "Ben");
    const [one, other] = [
      await family.device(parlour, "Ann"),
      await family.device(parlour, "Ann", "/", laptop),
    ];
    await Promise.all([openTask(one, "squares", "corner"), openTask(other, "trades", "free")]);
    parlour.allowConsoleError(/ERR_FAILED/);
    await one.route(/\/facts/, (route) => route.abort());
    await Promise.all([solve(one, "h1"), solve(other, "d1", "a4")]);
    await saved(other);
    await one.unrouteAll();
    await one.reload();
    await saved(one);
    assert.deepEqual(await doneBy(family, "Ann"), ["chess/squares/corner", "chess/trades/free"]);
    await openTask(other, "squares", "file");

    // Both change one analysis, and neither has heard of the other.
    for (const page of [one, other]) {
      await page.goto("/chess/analysis");
      await press(page, "Open");
      await page.getByRole("textbox").fill("1. e4 e5 *");
      await press(page, "Open the text");
      await press(page, "Annotate");
      await page.route(/\/facts/, (route) => route.abort());
    }
    for (const [page, text] of [
      [one, "On the phone"],
      [other, "On the laptop"],
    ] as const) {
      await page.getByRole("textbox", { name: "Comment", exact: true }).fill(text);
      await press(page, "Done");
    }
    // The one that wrote first is the last to be heard of.
    for (const page of [other, one]) {
      await page.unrouteAll();
      await saved(page);
    }
    const notes = JSON.stringify(await family.facts("Ann", "note/"));
    assert.deepEqual(notes.match(/On the \w+/g)?.sort(), ["On the laptop", "On the phone"]);
  },
);

browserTest(
  "who is learning changes only by a tap, and a parent sees who is stuck",
  async (parlour) => {
    const page = await parlour.device(laptop);
    await openTask(page, "squares", "corner");
    await solve(page, "h1");
    await page.goto("/");
    await becomeNew(page, "Ben");
    await becomeNew(page, "Ann");
    await openSetup(page, "chess");
    await page.locator(".setup-seat").first().click();
    await page.locator(".candidate", { hasText: "Ben" }).click();
    await startGame(page);
    assert.equal((await parlour.state(page)).seats[0]?.name, "Ben");

    await openTask(page, "trades", "free");
    await page.getByRole("img", { name: /Ann/ }).waitFor();
    await solve(page, "d1", "a4");
    await openTask(page, "squares", "corner");
    await tap(page, "a1");
    await sees(page, "That corner is dark");
    await saved(page);
    const family = await Family.of(parlour.server, page);
    assert.deepEqual(await doneBy(family, "Guest"), ["chess/squares/corner"]);
    assert.deepEqual(await doneBy(family, "Ann"), ["chess/trades/free"]);
    assert.deepEqual(await doneBy(family, "Ben"), []);

    await page.goto("/family/progress");
    await sees(page, "One person is stuck.");
    const rows = await page.locator(".family-pupils > li").allInnerTexts();
    assert.match(
      rows.join("|"),
      /^Ann.*Stuck at “The squares”.*\|Guest.*Next: .*\|Ben.*Not begun/s,
    );
    await assertAccessible(page);
  },
);

browserTest("siblings each keep a mistake, and a failure stands after Stop", async (parlour) => {
  const family = await Family.make(parlour.server, "Ann", "Ben");
  const page = await family.device(parlour, "Ann", "/chess/review", laptop);
  await press(page, "Open a PGN");
  await page.getByRole("textbox").fill("1. f3 e5 2. g4 Qh4# 0-1");
  await press(page, "Open the text");
  for (const name of ["Ann", "Ben"]) {
    await page.locator('[data-side="white"]').getByText("That was me").click();
    await press(page, name);
    await sees(page, `Kept for ${name} to practise`);
  }
  await saved(page);
  const kept = async (name: string) =>
    Object.keys(await family.facts(name, "progress/chess-practice/"));
  assert.ok((await kept("Ann")).length > 0);
  assert.deepEqual(await kept("Ben"), await kept("Ann"));

  // Four puzzles solved unaided lead to a harder one, which is failed and comes back.
  const { puzzles } = await parlour.server.call<Collection>("games/chess/puzzles", {
    difficulty: 1,
  });
  const solved = puzzles
    .slice(0, 4)
    .map(({ id }) => [
      `progress/chess-puzzle/${id}`,
      { value: { puzzle: id, solved: true, difficulty: 1 } },
    ]);
  const cat = await family.call<{ id: string }>("people", { name: "Cat" });
  const due = { item: puzzles[0]?.id, schedule: { streak: 3, due: 1 } };
  const facts = { ...Object.fromEntries(solved), "progress/chess-practice/due": { value: due } };
  await family.call(`people/${cat.id}/facts`, { facts });
  await page.goto("/chess/puzzles");
  await page.getByRole("radio", { name: "Easy", checked: true }).waitFor();
  await become(page, "Cat");
  await page.getByRole("radio", { name: "Medium", checked: true }).waitFor();
  await page.getByRole("link", { name: "A puzzle for me" }).click();
  await page.locator(".chess-task", { hasText: "Medium" }).waitFor();
  await press(page, "Hint");
  await page.waitForFunction(() => localStorage["parlour.cache.facts"].includes('"solved":false'));

  await page.goto("/chess/practice");
  await sees(page, "Still to learn: 2.");
  await press(page, "Practise");
  const goal = await page.locator(".chess-task p").innerText();
  await press(page, "Hint");
  await page.locator(".chess-task p", { hasNotText: goal }).waitFor();
  await press(page, "Stop practising");
  await sees(page, "Nothing is due today");
  await sees(page, "The next comes back tomorrow.");
});

browserTest(
  "a person's page filters their games, and a grown-up mends mistakes",
  async (parlour) => {
    const family = await Family.make(parlour.server, "Ann", "Ben", "Mum", "Anm");
    for (const [white, black] of [
      ["Ben", "Ann"],
      ["Ann", "Ben"],
      ["Mum", "Ann"],
      ["Ben", "Anm"],
    ] as const) {
      await family.play(white, black, foolsMate);
    }
    const visit = async (name: string) =>
      void (await page.goto(`/family/${await family.idOf(name)}`));
    const page = await family.device(parlour, "Mum");
    await visit("Ann");
    await sees(page, "3 games played, 2 won");
    await sees(page, "Won 1, drawn 0, lost 1");
    await page.getByRole("img", { name: /^The rating went from \d+ on .* to \d+/ }).waitFor();
    await page.getByText("Narrow it down").click();
    const narrow = async (group: string, name: string, count: string) => {
      await page
        .getByRole("group", { name: group, exact: true })
        .getByRole("radio", { name })
        .check();
      await page.locator(".shelf-list").getByText(count, { exact: true }).waitFor();
    };
    await narrow("Result", "Won", "2 games");
    await narrow("Against", "Ben", "One game");
    await narrow("Game", "Chess", "One game");
    await assertAccessible(page);
    await narrow("Side", "White", "No game matches");
    await press(page, "Show all games");
    await sees(page, /^3 games$/);
    await page.getByLabel("Until").fill("2001-01-01");
    await sees(page, "No game matches");
    await press(page, "Show all games");

    await visit("Mum");
    await answer(page, /^Grown-up's PIN/);
    for (const button of ["Next", "Save"]) {
      await page.locator(".pin-input").fill("2468");
      await press(page, button);
    }
    await press(page, "Not now");
    await sees(page, "Mum has one.");

    parlour.allowConsoleError(/403/);
    const givePin = async (pin: string) => {
      await page.getByLabel("PIN", { exact: true }).fill(pin);
      await press(page, "Go ahead");
    };
    await visit("Anm");
    await answer(page, /^Merge with someone/);
    await page.getByRole("dialog").getByRole("button", { name: "Ann" }).click();
    await press(page, "Merge them");
    await givePin("1111");
    await page.getByRole("alert").waitFor();
    await assertAccessible(page);
    assert.equal((await family.names()).length, 4);
    await givePin("2468");
    await sees(page, "4 games played, 3 won");
    await page.locator(".shelf-words", { hasText: "Anm" }).waitFor({ state: "detached" });

    await answer(page, /^Change who played Chess, Mum and Ann/);
    await answer(page, /Counts for Ann/);
    await page.getByRole("dialog").getByRole("button", { name: "Ben", exact: true }).click();
    await givePin("2468");
    await sees(page, "Counts for Ben");
    await press(page, "Done");
    await sees(page, "3 games played, 2 won");

    await press(page, "Name and face");
    await page.getByRole("textbox", { name: "Name" }).fill("<b>Annie</b>");
    await press(page, "Save");
    await page.getByRole("heading", { name: "<b>Annie</b>", level: 1 }).waitFor();
    await visit("Ben");
    await answer(page, /^Delete Ben/);
    await press(page, "Delete for good");
    await page.getByLabel("PIN", { exact: true }).press("Escape");
    await sees(page, "Nothing was changed");
    await answer(page, /^Delete Ben/);
    await press(page, "Delete for good");
    await givePin("2468");
    await page.waitForURL(/\/family$/);
    assert.deepEqual(await family.names(), ["<b>Annie</b>", "Mum"]);
    await whoButton(page, "Mum").waitFor();
  },
);

browserTest("a parent who adds a small child first does not become that child", async (parlour) => {
  const page = await parlour.device(laptop);
  await page.goto("/family");
  await page.getByRole("button", { name: "Someone new" }).click();
  await page.getByRole("textbox", { name: "Name" }).fill("Mia");
  await page.getByRole("switch", { name: /Does not read yet/ }).check();
  await page.getByRole("button", { name: "Add", exact: true }).click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await page.getByRole("link", { name: "Mia" }).waitFor();
  await page.goto("/learn");
  await whoButton(page, "Guest").waitFor();
});
