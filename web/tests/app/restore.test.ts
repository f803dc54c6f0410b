import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { rmSync } from "node:fs";
import { promisify } from "node:util";
import { browserTest, chooseFromMenu, phone, program, roll } from "../harness";
import { assertSeedsCame, person, press, sees } from "./helpers";

browserTest("an open page says what a restore undid, and seeds the new dice", async (parlour) => {
  const { server } = parlour;
  const backup = `${server.data}.db`;
  const store = (verb: string) =>
    promisify(execFile)(program, ["store", verb, backup, "--data", server.data]);
  const page = await parlour.device(phone);
  await parlour.sit(page, { game: "snakes", seats: [person("Ann"), person("Ben")], starter: 0 });
  await roll(page);
  await store("backup");
  for (let rolls = 0; rolls < 3; rolls++) await roll(page);
  await server.kill();
  rmSync(server.data, { recursive: true });
  await store("restore");
  rmSync(backup);
  await server.start();

  await sees(page, /undid the last 3 things that this device saw/);
  assert.equal((await parlour.state(page)).played.length, 1);
  await press(page, "Close");
  await roll(page);
  await assertSeedsCame(parlour, page, 2);
  await chooseFromMenu(page, "Were the dice fair?");
  await sees(page, /put this game back from a backup, and drew new dice/);
  assert.equal(await page.locator(".proven").count(), 1);
});
