// House rules: choosing, keeping and printing them.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import {
  assertAccessible,
  browserTest,
  chooseFromMenu,
  chooseHowMany,
  laptop,
  openSetup,
  phone,
  program,
  startGame,
} from "./harness";
import { sitAt, tapMove } from "./ludo-support";

browserTest("a family's rules are named, kept, exported, imported and played", async (parlour) => {
  const page = await parlour.device(phone);
  await openSetup(page, "ludo");
  await page.getByRole("radio", { name: "Danish" }).check();
  await page.getByText("House rules").click();
  await page.getByRole("switch", { name: "Roll again for a capture" }).check();
  await assertAccessible(page);
  await page.getByLabel("Name these rules").fill("Mormor's way");
  await page.getByRole("button", { name: "Save" }).click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Export" }).click(),
  ]);
  const text = readFileSync(await download.path(), "utf8");
  const flags = "ludo simulate --players 1,2 --games 1 --rules - --json".split(" ");
  const simulated = JSON.parse(spawnSync(program, flags, { input: text }).stdout.toString());
  assert.deepEqual(simulated.rules, JSON.parse(text).rules);
  await page.reload();
  await openSetup(page, "ludo");
  await page.getByRole("radio", { name: "Mormor's way" }).waitFor();

  const other = await parlour.device(laptop);
  await openSetup(other, "ludo");
  await other.getByText("House rules").click();
  const [chooser] = await Promise.all([
    other.waitForEvent("filechooser"),
    other.getByRole("button", { name: "Import" }).click(),
  ]);
  const buffer = Buffer.from(`\ufeff${text}`, "utf16le");
  await chooser.setFiles({ name: "rules.json", mimeType: "application/json", buffer });
  await other.getByRole("radio", { name: "Mormor's way", checked: true }).waitFor();
  await startGame(other);
  assert.deepEqual((await parlour.state(other)).rules, simulated.rules);
  assert.equal(simulated.rules.finish, "bounce");
  assert.equal(simulated.rules.bonus_on_capture, true);
});

const wordiest = {
  dice: 2,
  two_dice_bonus: "any-six",
  enter_on: "one-or-six",
  on_protected: "sent-home",
  finish: "bounce",
  last_star: "finish",
  entry_tries: 3,
  bonus_on_capture: true,
  bonus_on_finish: true,
  pieces_to_win: 2,
  teams: true,
  partner_rolls: true,
  capture_to_go_home: "wait",
};

browserTest("the sheet has exactly the rules in force, and prints on one page", async (parlour) => {
  const page = await parlour.device(laptop);
  const sheetOf = async (rules: object) => {
    await sitAt(parlour, page, { red: [], green: [], yellow: [], blue: [] }, rules);
    await chooseFromMenu(page, "Rules of this game");
    return page.locator(".ludo-sheet").innerText();
  };
  const british = await sheetOf({ preset: "british", play_on: true });
  assert.match(british, /may pass each other/);
  assert.doesNotMatch(british, /globe|\bstars?\b|safe|both dice|Partners|gate/i);
  const indian = await sheetOf({ preset: "indian-capture" });
  assert.match(indian, /safe, but bar nobody.*until you have captured.*goes on round/s);
  assert.match(
    await sheetOf(wordiest),
    /Partners neither capture.*goes on rolling.*jumps home.*all four are waiting.*walk home and back/s,
  );
  await assertAccessible(page);

  await page.evaluate(() => {
    window.print = () => {};
  });
  for (const format of ["A4", "Letter"]) {
    await page.getByRole("button", { name: "Print" }).click();
    const zoom = await page.locator(".print-page").evaluate(({ style }) => style.zoom);
    assert.ok(Number(zoom) > 0.85, `The sheet was shrunk to ${zoom}.`);
    const pdf = await page.pdf({ format });
    assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g)?.length, 1);
  }
});

browserTest("a first game is for four, by the rules of the browser's region", async (parlour) => {
  type Offered = { presets: { name: string; rules: object }[] };
  const { presets } = await parlour.server.call<Offered>("games/ludo/presets", {});
  const regions = { "en-US": "classic", "en-IN": "indian", da: "danish" };
  for (const [locale, preset] of Object.entries(regions)) {
    const page = await parlour.device({ ...phone, locale });
    await openSetup(page, "ludo");
    await startGame(page);
    const { rules, seats } = await parlour.state(page);
    assert.deepEqual(rules, presets.find(({ name }) => name === preset)?.rules);
    assert.equal(seats.length, 4);
  }
});

browserTest("five get a round board, and lessons are then set on it", async (parlour) => {
  const page = await parlour.device(phone);
  await openSetup(page, "ludo");
  await chooseHowMany(page, 5);
  await page.getByRole("radio", { name: "Capture first" }).check();
  await startGame(page);
  await page.locator("[data-gate=purple]").waitFor();

  await page.goto("/learn/ludo/safety");
  await page.locator(".ludo-board .ludo-safe").first().waitFor();
  assert.equal(await page.locator(".ludo-board .ludo-yard").count(), 5);
  assert.equal(await page.locator(".ludo-board .ludo-globe").count(), 0);
  await tapMove(page, "4+4");
  await page.getByText("You can rest there").first().waitFor();
});
