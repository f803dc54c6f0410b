// A person's games follow the person: to another device, a new address and another server.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import type { Page } from "playwright-core";
import { press, sees } from "../app/helpers";
import { downloaded, play } from "../chess-helpers";
import {
  assertAccessible,
  browserTest,
  fillSeat,
  openSetup,
  phone,
  program,
  startGame,
  tableId,
} from "../harness";
import { become, becomeNew, Family, foolsMate, saved, whoButton } from "./helpers";

const answer = (page: Page, name: RegExp) => page.getByRole("button", { name }).click();

async function typeCode(page: Page, code: string): Promise<void> {
  await page.goto("/family/join");
  await page.getByRole("textbox").fill(code.toLowerCase());
  await press(page, "Join");
}

async function scoresOn(page: Page): Promise<string[]> {
  await page.goto("/games/scoreboard");
  await page.locator(".shelf-scores").waitFor();
  return page.getByRole("row").allInnerTexts();
}

browserTest("a game is finished elsewhere, heard of again, and scored alike", async (parlour) => {
  const family = await Family.make(parlour.server, "Ann", "Ben");
  const [ann, ben] = [await family.device(parlour, "Ann"), await family.device(parlour, "Ben")];
  await openSetup(ann, "chess");
  await fillSeat(ann, 2, "open");
  await startGame(ann);
  const id = tableId(ann);
  await ben.goto(`/table/${id}`);
  await press(ben, "Take a seat");
  await play(ann, "f2f3");
  await play(ben, "e7e5");

  // The host's phone is gone, and she carries on at another.
  await ann.context().close();
  const tablet = await family.device(parlour, "Ann");
  await tablet.getByRole("link", { name: /Your turn/ }).click();
  await play(tablet, "g2g4");
  await play(ben, "d8h4");
  await sees(ben, "You win!");

  await tablet.getByRole("link", { name: "Home" }).click();
  await press(ben, "Rematch");
  await tablet.getByRole("link", { name: /Ben.*rematch/ }).click();
  await press(tablet, "Agree");
  for (const page of [tablet, ben]) await page.waitForURL((url) => !url.href.includes(id));
  // They have changed colours, and each device still plays its own person.
  await play(ben, "e2e4");
  await play(tablet, "e7e5");

  const scores = await scoresOn(ben);
  assert.match(scores.join(), /Ben.*1\s+0\s+1.*Ann.*0\s+0\s+1/s);
  assert.deepEqual(await scoresOn(tablet), scores);
  await tablet.goto("/games");
  await sees(tablet, "Ben wins!");
  const kept = await tablet.evaluate(() => Object.keys(localStorage));
  assert.deepEqual(kept.filter((key) => !key.startsWith("parlour.cache.")).sort(), [
    "parlour.device",
    "parlour.sightings",
  ]);

  // Ben's device is away, so his turn can be played here.
  await ben.context().close();
  await tablet.getByRole("link", { name: /Ben's turn/ }).click();
  await press(tablet, "Play it on this device");
  await play(tablet, "g1f3");
});

browserTest("at a new address, a code brings everything back", async (parlour) => {
  const before = await parlour.device({ ...phone, storageState: { cookies: [], origins: [] } });
  await becomeNew(before, "Ann");
  await openSetup(before, "chess");
  await startGame(before);
  await play(before, "e2e4");
  await before.goto("/family/devices");
  await answer(before, /^Recovery code/);
  const recovery = await before.locator(".family-code").innerText();
  await assertAccessible(before);

  const after = await parlour.device({ ...phone, lan: true });
  await typeCode(after, recovery);
  await sees(after, "Join this family, or just visit?");
  await assertAccessible(after);
  await answer(after, /^Join this family/);
  await press(after, "Ann");
  await whoButton(after, "Ann").waitFor();
  assert.equal(new URL(after.url()).hash, "");
  await after.getByRole("link", { name: /Your turn/ }).click();
  await play(after, "g1f3");

  // The old one is removed, and with it the code that it made.
  parlour.allowConsoleError(/40[134]/);
  await after.goto("/family/devices");
  await answer(after, /^Remove .*added on/);
  await press(after, "Remove it");
  await after.getByRole("button", { name: /^Remove .*added on/ }).waitFor({ state: "detached" });
  await before.goto("/");
  await before.getByText("This device is no longer part of its family.").waitFor();
  await whoButton(before, "Guest").waitFor();
  assert.equal(await before.getByRole("link", { name: /turn/ }).count(), 0);
  await typeCode(before, recovery);
  await before.getByRole("alert").waitFor();
});

browserTest(
  "the folder's link asks once it has people, and a visitor stays apart",
  async (parlour) => {
    const { server } = parlour;
    const run = (...words: string[]) =>
      execFileSync(program, [...words, "--data", server.data], {
        input: '[White "Gran"]\n[Black "Tal"]\n\n1. e4 *\n',
      }).toString();
    run("games", "import", "-");
    const link = `/family/join#${JSON.parse(run("household", "invite", "--json")).code}`;

    const first = await parlour.device(phone);
    await first.goto(link);
    await becomeNew(first, "Ann");
    await first.goto("/games");
    await sees(first, "Gran and Tal");

    const second = await parlour.device(phone);
    await becomeNew(second, "ann");
    await becomeNew(second, "Cat");
    await becomeNew(second, "Dev");
    const own = await Family.of(server, second);
    await own.play("ann", "Cat", foolsMate);
    await second.goto(link);
    await answer(second, /^Just visit/);
    await whoButton(second, "Dev").waitFor();
    await second.goto("/games");
    await sees(second, "One game");
    const family = await Family.of(server, first);
    assert.deepEqual(await family.names(), ["Ann"]);

    await second.goto(link);
    await answer(second, /^Join this family/);
    await second.getByRole("radio", { name: "The same ann", checked: true }).waitFor();
    await second.getByRole("group", { name: "Dev" }).getByLabel("Leave out").check();
    await assertAccessible(second);
    await press(second, "Bring them along");
    await press(second, "Cat");
    await whoButton(second, "Cat").waitFor();
    assert.deepEqual(await family.names(), ["Ann", "Cat"]);
    await first.goto(`/family/${await family.idOf("Ann")}`);
    await sees(first, "Won 0, drawn 0, lost 1");

    // Dev is still in the device's first family.
    await second.goto("/family");
    await press(second, "Switch to it");
    await whoButton(second, "Dev").waitFor();
  },
);

browserTest(
  "a pupil's device is only theirs, and a guest's game stays the guest's",
  async (parlour) => {
    const club = await Family.make(parlour.server, "Teacher", "Ann", "Ben");
    const teacher = await club.device(parlour, "Teacher", `/family/${await club.idOf("Ann")}`, {
      ...phone,
      lan: true,
    });
    await answer(teacher, /^Add a device for Ann/);
    const link = new URL(await teacher.getByRole("textbox", { name: "Link" }).inputValue());
    await assertAccessible(teacher);
    const pupil = await parlour.device(phone);
    await pupil.goto(link.pathname + link.hash);
    await answer(pupil, /^Join as Ann/);
    await whoButton(pupil, "Ann").waitFor();
    await sees(teacher, /^Joined:/);
    await pupil.goto(`/family/${await club.idOf("Ben")}`);
    await sees(pupil, "That person is not here");
    await pupil.goto("/family/devices");
    await pupil.getByRole("link", { name: "Ann" }).waitFor();
    assert.equal(await pupil.getByText(/Ben|Add a device/).count(), 0);

    await pupil.goto("/");
    await openSetup(pupil, "chess");
    await fillSeat(pupil, 2, "open");
    await startGame(pupil);
    const guest = await parlour.device(phone);
    await guest.goto(`/table/${tableId(pupil)}`);
    await guest.getByLabel("Your name").fill("Zoë");
    await press(guest, "Take a seat");
    for (const [ply, move] of ["f2f3", "e7e5", "g2g4", "d8h4"].entries())
      await play(ply % 2 ? guest : pupil, move);
    await teacher.goto("/games");
    await answer(teacher, /^Delete Chess/);
    await press(teacher, "Delete for good");
    await sees(teacher, "No games yet");
    await guest.goto("/family");
    await guest.getByRole("link", { name: "Zoë" }).click();
    await sees(guest, "One game played, 1 won");
    assert.deepEqual(await (await Family.of(parlour.server, guest)).names(), ["Zoë"]);
  },
);

browserTest(
  "the family's file carries people, scores and a game in play to a new server",
  async (parlour) => {
    const family = await Family.make(parlour.server, "Ann", "Ben");
    await family.play("Ann", "Ben", foolsMate);
    await family.play("Ann", "Ben", "e4 e5");
    const lesson = {
      "progress/lesson/chess/rook/slide": { value: { task: "chess/rook/slide", done: true } },
    };
    await family.call(`people/${await family.idOf("Ben")}/facts`, { facts: lesson });
    const page = await family.device(parlour, "Ann");
    const scores = await scoresOn(page);
    await page.goto("/family/devices");
    await answer(page, /^Save the family's file/);
    const text = await downloaded(page, () => press(page, "Save the file"));
    assert.ok(!text.includes(family.key));
    await page.context().close();

    await parlour.server.kill();
    rmSync(parlour.server.data, { recursive: true });
    await parlour.server.start();
    const moved = await parlour.device(phone);
    await moved.goto("/family/devices");
    const open = async (saved: string) => {
      const [chooser] = await Promise.all([
        moved.waitForEvent("filechooser"),
        answer(moved, /^Open a family's file/),
      ]);
      await chooser.setFiles({
        name: "ours.jsonl",
        mimeType: "text/plain",
        buffer: Buffer.from(saved),
      });
    };
    // As a text editor on Windows would have saved it.
    await open(`\ufeff${text.replaceAll("\n", "\r\n")}\r\n{"oops"\r\n`);
    await sees(moved, "2 new people");
    await sees(moved, "2 new games");
    await sees(moved, new RegExp(`^Line ${text.split("\n").length + 1}: `));
    await press(moved, "Done");
    await open(text);
    await sees(moved, "Everything in this file is here already.");
    assert.deepEqual(await scoresOn(moved), scores);
    await moved.goto("/");
    await become(moved, "Ann");
    await moved.getByRole("link", { name: /Your turn/ }).click();
    await play(moved, "g1f3 b8c6");
    await saved(moved);
    const here = await Family.of(parlour.server, moved);
    assert.deepEqual(Object.keys(await here.facts("Ben", "progress/lesson/")), [
      "chess/rook/slide",
    ]);
  },
);
