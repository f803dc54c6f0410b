// What people make and keep in a browser is not lost unless they say so.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { button, downloaded, play, reads, sees, twoPeople } from "./chess-helpers";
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
  assert.doesNotMatch(JSON.stringify(await storageOf(page)), /Mind the bishop/);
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
    const saved = async () => {
      const all: { name: string; rules: { chess960: boolean } }[] = JSON.parse(
        (await storageOf(page))["parlour.rules"],
      ).value;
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
    assert.deepEqual(await saved(), ["Sunday: true"]);
    await chooseFile(page, "Import", JSON.stringify(theirs));
    await press(page, "Keep both");
    await chosen("Sunday 2").waitFor();
    assert.deepEqual(await saved(), ["Sunday 2: false", "Sunday: true"]);
    await page.getByLabel("Name these rules").fill("Sunday");
    await press(page, "Save");
    await press(page, "Replace");
    assert.deepEqual(await saved(), ["Sunday 2: false", "Sunday: false"]);
  },
);

browserTest("the board maker asks before a board or a snake is lost", async (parlour) => {
  const page = await parlour.device(phone);
  const name = page.getByLabel("Name of the board");
  const jumps = async () => (await page.locator(".snakes-handle").count()) / 2;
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

browserTest("a full browser says so, exports, and saves once there is room", async (parlour) => {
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
  await note(page, "No room for this");
  const warning = page.getByRole("alert").getByText("storage is full");
  await warning.waitFor();
  await assertAccessible(page);
  await press(page, "Export");
  assert.match(await downloaded(page, () => press(page, "Save PGN")), /No room for this/);
  await press(page, "Close");

  await page.evaluate(() => localStorage.removeItem("filler"));
  await press(page, "Next move");
  await warning.waitFor({ state: "detached" });
  const other = await page.context().newPage();
  await other.goto("/chess/analysis");
  await press(other, "Open");
  await other.locator(".chess-kept").getByText("No room for this").waitFor();
});

async function addName(page: Page, name: string): Promise<void> {
  await press(page, /is learning/);
  await page.getByLabel("A new name").fill(name);
  await press(page, "Add");
}

browserTest("data of another version, or damaged, is left as it is", async (parlour) => {
  const page = await parlour.device(phone);
  const foreign = {
    "parlour.names": '{"version":2,"value":[{"name":"Ann"}]}',
    "parlour.learner": '{"version":1,"val',
  };
  await store(page, foreign);
  await page.goto("/learn/chess");
  await page.getByText("from another version of Parlour").waitFor();
  await press(page, "Close the warning");
  await addName(page, "Ben");
  await page.reload();
  await button(page, /^Ben is learning/).waitFor();
  const after = await storageOf(page);
  for (const [key, text] of Object.entries(foreign)) assert.equal(after[key], text);
});

browserTest("a 13th name and a 61st mistake push nothing out", async (parlour) => {
  const page = await parlour.device(laptop);
  const names = Array.from({ length: 12 }, (_, index) => `Child ${index}`);
  const mistakes = Array.from({ length: 60 }, (_, index) => ({ fen: `${index}`, due: null }));
  const practice = (list: string[]) => list.map((name) => ({ name, mistakes }));
  await store(page, {
    "parlour.names": JSON.stringify({ version: 1, value: names }),
    "parlour.chess-practice": JSON.stringify({ version: 1, value: practice(["Ann", ...names]) }),
  });
  await page.goto("/learn/chess");
  await addName(page, "Ann");
  await parlour.sit(page, twoPeople);
  await play(page, "f2f3 e7e5 g2g4 d8h4");
  await press(page, "Review");
  await page.getByRole("link", { name: "Kept for Ann to practise" }).waitFor();
  const after = await storageOf(page);
  assert.deepEqual(JSON.parse(after["parlour.names"]).value, ["Ann", ...names]);
  const [ann, ...others] = JSON.parse(after["parlour.chess-practice"]).value;
  assert.ok(ann.mistakes.length > 60);
  assert.deepEqual(ann.mistakes.slice(-60), mistakes);
  assert.deepEqual(others, practice(names));
});

browserTest("games past the most that can be listed are owned up to", async (parlour) => {
  const page = await parlour.device(phone);
  const token = "t".repeat(22);
  const ids = Array.from({ length: 20_003 }, (_, index) => index.toString(16).padStart(32, "0"));
  const value = { token, games: Object.fromEntries(ids.map((id) => [id, token])) };
  await store(page, { "parlour.imports": JSON.stringify({ version: 1, value }) });
  await page.goto("/games");
  await reads(page, "This device holds 3 more");
});

browserTest("a browser's storage in format 1 opens whole", async (parlour) => {
  const page = await parlour.device(laptop);
  const before: Record<string, string> = JSON.parse(
    readFileSync("web/tests/app/storage-1/local-storage.json", "utf8"),
  );
  // Its tables were at another server, so the home page, which would ask for them, is not opened.
  await page.goto("/about");
  await store(page, before);
  await page.goto("/chess/analysis");
  await page.locator('[data-theme="dark"]').waitFor();
  await heading(page, "Zoë – José");
  await shows(page, "The latest note");
  await button(page, "Show the engine's lines").and(page.locator("[aria-pressed=false]")).waitFor();
  await page.reload();
  await press(page, "Open");
  await press(page, /^Ann – Ben/);
  await shows(page, "An older note");
  await page.goto("/chess/review");
  await heading(page, "Zoë – José");
  await page.goto("/chess/editor");
  await sees(page, "4k3/8/8/8/8/8/8/R3K3");
  await page.goto("/chess/puzzles");
  await reads(page, /^1 of \d+ solved/);
  await page.goto("/learn/chess");
  await page.getByRole("link", { name: /The squares: 1 of/ }).waitFor();
  await page.goto("/snakes/maker");
  await button(page, "Open Garden").waitFor();
  assert.equal(await page.getByLabel("Name of the board").inputValue(), "Garden, harder");

  assert.equal(await page.locator(".storage-warning").count(), 0);
  const after = await storageOf(page);
  const moved = ["parlour.chess-analysis", "parlour.chess-analysis-replaced"];
  const kept = Object.keys(after).filter((key) => key.startsWith("parlour.chess-analyses."));
  const trees = (keys: string[], from: Record<string, string>) =>
    keys.map((key) => JSON.stringify(JSON.parse(from[key] ?? "").value.tree)).sort();
  assert.deepEqual(trees(kept, after), trees(moved, before));
  for (const [key, text] of Object.entries(before)) {
    assert.equal(after[key], moved.includes(key) ? undefined : text, key);
  }
});

browserTest("a name is removed, after a question if it has progress", async (parlour) => {
  const page = await parlour.device(phone);
  const own = (name: string) => ({
    lessons: [{ learner: name, done: ["chess/rook/slide"] }],
    "chess-puzzles": [[name, ["abc"]]],
    "chess-practice": [{ name, mistakes: [] }],
    "matched-levels": { [`chess ${name}`]: 4 },
  });
  const stored = (values: object) =>
    Object.fromEntries(
      Object.entries(values).map(([key, value]) => [
        `parlour.${key}`,
        JSON.stringify({ version: 1, value }),
      ]),
    );
  const before = stored(own("ann"));
  await store(page, { ...before, ...stored({ names: ["Anm", "ANN", "Ann", "Ben"] }) });
  await page.reload();
  await press(page, "Settings");
  await page.getByText("Remove a name").click();
  await assertAccessible(page);
  await press(page, "Remove Anm");
  await press(page, "Remove ANN");
  await button(page, "Remove Ann").press("Enter");
  await heading(page, "Remove Ann");
  await page.keyboard.press("Escape");
  const kept = await storageOf(page);
  assert.deepEqual(kept, { ...kept, ...before, ...stored({ names: ["Ann", "Ben"] }) });

  await button(page, "Remove Ann").press("Enter");
  await press(page, "Remove it all");
  const left = await storageOf(page);
  const empty = { lessons: [], "chess-puzzles": [], "chess-practice": [], "matched-levels": {} };
  assert.deepEqual(left, { ...left, ...stored({ ...empty, names: ["Ben"] }) });
});
