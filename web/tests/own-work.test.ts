// What people make and keep is not lost unless they say so.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { button, downloaded, play, reads, twoPeople } from "./chess-helpers";
import { becomeNew, Family, saved, whoButton } from "./family/helpers";
import { assertAccessible, browserTest, laptop, openSetup, phone } from "./harness";

const press = (page: Page, name: string | RegExp) => button(page, name).first().click();
const heading = (page: Page, name: string) => page.getByRole("heading", { name }).waitFor();
const storageOf = (page: Page) => page.evaluate(() => ({ ...localStorage }));
const game = (white: string) => `[White "${white}"]\n[Black "Ben"]\n\n1. e4 e5 2. Nf3 *\n\n`;

async function store(page: Page, values: Record<string, string>): Promise<void> {
  await page.evaluate((all) => void Object.assign(localStorage, all), values);
}

async function chooseFile(page: Page, opener: string, text: string): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, opener)]);
  await chooser.setFiles({ name: "ours.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
}

async function openGame(page: Page, white: string): Promise<void> {
  await press(page, "Open");
  await page.getByRole("textbox").fill(game(white));
  await press(page, "Open the text");
  await heading(page, `${white} – Ben`);
}

async function note(page: Page, text: string): Promise<void> {
  await press(page, "Annotate");
  await page.getByRole("textbox", { name: "Comment", exact: true }).fill(text);
  await press(page, "Done");
}

const shows = (page: Page, text: string) => page.locator(".chess-tree").getByText(text).waitFor();

browserTest("notes outlast other games and a reload, until they are deleted", async (parlour) => {
  const page = await parlour.device(phone);
  await page.goto("/chess/analysis");
  await openGame(page, "Ann");
  await note(page, "Mind the bishop");
  await openGame(page, "Cat");
  await openGame(page, "Dev");
  await page.reload();
  await press(page, "Open");
  await assertAccessible(page);
  assert.equal(await page.locator(".chess-kept li").count(), 1);
  await press(page, /^Ann – Ben/);
  await shows(page, "Mind the bishop");

  await press(page, "Open");
  await press(page, "Delete Ann – Ben");
  await press(page, "Cancel");
  await press(page, "Delete Ann – Ben");
  await press(page, "Delete");
  await page.locator(".chess-kept li").waitFor({ state: "detached" });
  await page.reload();
  await heading(page, "Analysis board");
  await saved(page);
  assert.doesNotMatch(JSON.stringify(await storageOf(page)), /Mind the bishop/);
  assert.deepEqual(await (await Family.of(parlour.server, page)).facts("Guest", "note/"), {});
});

browserTest("a game that is opened from its review again has its notes", async (parlour) => {
  const page = await parlour.device(laptop);
  const id = await parlour.sit(page, twoPeople);
  await play(page, "f2f3 e7e5 g2g4 d8h4");
  const analyse = async () => {
    await page.goto(`/chess/review?table=${id}`);
    await press(page, "Open on the analysis board");
  };
  await analyse();
  await note(page, "Never again");
  await openGame(page, "Cat");
  await analyse();
  await shows(page, "Never again");
});

browserTest("two tabs keep their own games, and share notes on the same one", async (parlour) => {
  const one = await parlour.device(laptop);
  await one.goto("/chess/analysis");
  await openGame(one, "Ann");
  await note(one, "From the first tab");
  const other = await one.context().newPage();
  await other.goto("/chess/analysis");
  await press(other, "Next move");
  await note(other, "From the second tab");
  await shows(one, "From the second tab");
  // Going back to before the first note would take the second with it.
  await press(one, "Undo the last change");
  await openGame(one, "Ann");
  await shows(one, "From the second tab");

  await openGame(other, "Cat");
  await note(other, "Another game");
  await one.reload();
  await shows(one, "From the first tab");
  await shows(one, "From the second tab");
  await other.reload();
  await shows(other, "Another game");
});

browserTest("a file's other games are there after a reload", async (parlour) => {
  const page = await parlour.device(phone);
  await page.goto("/chess/analysis");
  await press(page, "Open");
  await chooseFile(page, "Choose a file", game("Ann") + game("Cat"));
  await press(page, /^Ann – Ben/);
  await note(page, "The first of two");
  await page.reload();
  for (const white of ["Cat", "Ann"]) {
    await press(page, "Other games in the file");
    await press(page, new RegExp(`^${white} – Ben`));
    await heading(page, `${white} – Ben`);
  }
  await shows(page, "The first of two");
});

browserTest(
  "rules that are imported or saved under a name in use are asked about",
  async (parlour) => {
    const page = await parlour.device(phone);
    const chosen = (name: string) => page.getByRole("radio", { name, exact: true, checked: true });
    const kept = async () => {
      type Saved = { name: string; rules: { chess960: boolean } };
      await saved(page);
      const family = await Family.of(parlour.server, page);
      const all = Object.values(await family.facts<Saved>(null, "setting/rules/"));
      return all.map(({ name, rules }) => `${name}: ${rules.chess960}`).sort();
    };
    await openSetup(page, "chess");
    await page.getByRole("radio", { name: "Chess960" }).check();
    await page.getByText("House rules", { exact: true }).click();
    await page.getByLabel("Name these rules").fill("Sunday");
    await press(page, "Save");
    const theirs = {
      format: "parlour-rules",
      version: 1,
      game: "chess",
      name: "Sunday",
      rules: {},
    };
    await chooseFile(page, "Import", JSON.stringify(theirs));
    await heading(page, "“Sunday” is already saved");
    await assertAccessible(page);
    await press(page, "Cancel");
    assert.deepEqual(await kept(), ["Sunday: true"]);
    await chooseFile(page, "Import", JSON.stringify(theirs));
    await press(page, "Keep both");
    await chosen("Sunday 2").waitFor();
    assert.deepEqual(await kept(), ["Sunday 2: false", "Sunday: true"]);
    await page.getByLabel("Name these rules").fill("Sunday");
    await press(page, "Save");
    await press(page, "Replace");
    assert.deepEqual(await kept(), ["Sunday 2: false", "Sunday: false"]);

    // Another household's, of the same name, as the server keeps it when its people are brought here.
    const value = { game: "chess", name: "Sunday", rules: { chess960: true } };
    const family = await Family.of(parlour.server, page);
    await family.call("facts", { facts: { "setting/rules/chess/Sunday-1": { value } } });
    await page.reload();
    await openSetup(page, "chess");
    await page.getByRole("radio", { name: "Sunday 3", exact: true }).check();
    await page.getByText("House rules", { exact: true }).click();
    await press(page, /^Forget/);
    await page
      .getByRole("dialog")
      .last()
      .getByRole("button", { name: "Forget", exact: true })
      .click();
    assert.deepEqual(await kept(), ["Sunday 2: false", "Sunday: false"]);
  },
);

browserTest("the board maker asks before a board or a snake is lost", async (parlour) => {
  const page = await parlour.device(phone);
  const name = page.getByLabel("Name of the board");
  const jumps = async () => (await page.locator("button.snakes-handle").count()) / 2;
  await page.goto("/snakes/maker");
  const classic = (await name.getAttribute("placeholder")) ?? "";
  await press(page, "Add a snake");
  assert.notEqual(await name.getAttribute("placeholder"), classic);
  await name.fill("Garden");
  await press(page, "Save");

  const size = page.getByLabel("Size of the board");
  await size.selectOption("25 squares");
  await reads(page, /\d+ snakes and \d+ ladders will not fit/);
  await press(page, "Cancel");
  assert.equal(await jumps(), 20);
  assert.equal(await size.locator(":checked").innerText(), "100 squares");
  await size.selectOption("25 squares");
  await press(page, "Change the size");
  await page.reload();
  await press(page, "Undo");
  assert.equal(await jumps(), 20);

  const theirs = { name: "Garden", rules: { board: { size: 36, jumps: [[3, 14]] } } };
  const file = { format: "parlour-rules", version: 1, game: "snakes", ...theirs };
  await chooseFile(page, "Import", JSON.stringify(file));
  await press(page, "Save over");
  await press(page, "Keep both");
  await button(page, "Open Garden 2").waitFor();
  await press(page, "Add a snake");
  await press(page, "Forget Garden");
  await press(page, "Forget");
  await button(page, "Open Garden").waitFor({ state: "detached" });
  assert.equal(await jumps(), 2);
  assert.equal(await name.inputValue(), "Garden 2");
});

browserTest("a full browser with no server says so, exports, and saves later", async (parlour) => {
  const page = await parlour.device(phone);
  await page.goto("/chess/analysis");
  await openGame(page, "Ann");
  await page.evaluate(() => {
    let filler = "";
    for (let step = 2 ** 23; step >= 1; step /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(step));
        filler += "x".repeat(step);
      } catch {}
    }
  });
  parlour.allowConsoleError(/ERR_FAILED/);
  await page.route(/\/facts/, (route) => route.abort());
  await note(page, "No room for this");
  const warning = page.getByRole("alert").getByText("storage is full");
  await warning.waitFor();
  await assertAccessible(page);
  await press(page, "Export");
  assert.match(await downloaded(page, () => press(page, "Save PGN")), /No room for this/);
  await press(page, "Close");

  await page.evaluate(() => localStorage.removeItem("filler"));
  await page.unrouteAll();
  await warning.waitFor({ state: "detached" });
  const other = await page.context().newPage();
  await other.goto("/chess/analysis");
  await press(other, "Open");
  await other.locator(".chess-kept").getByText("No room for this").waitFor();
});

browserTest("data of another version, or damaged, is left as it is", async (parlour) => {
  const page = await parlour.device(phone);
  await saved(page);
  const foreign = {
    "parlour.device": '{"version":2,"value":[{"name":"Ann"}]}',
    "parlour.names": '{"version":2,"value":[{"name":"Ann"}]}',
    "parlour.learner": '{"version":1,"val',
  };
  await store(page, foreign);
  await page.goto("/learn/chess");
  await page.getByText("from another version of Parlour").waitFor();
  await press(page, "Close the warning");
  await becomeNew(page, "Ben");
  await page.reload();
  await whoButton(page, "Ben").waitFor();
  const after = await storageOf(page);
  for (const [key, text] of Object.entries(foreign)) assert.equal(after[key], text);
});
