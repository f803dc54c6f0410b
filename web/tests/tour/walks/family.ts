// The family's pages, with long names and something to show.
import { Family, foolsMate } from "../../family/helpers";
import { phone } from "../../harness";
import { handsOn, type Journey } from "../hands";

export const familyWalk: Journey = async (parlour, inspector) => {
  const [zoe, long] = ["Zoë", "Éléonore-Andréa Strömbäck-Müller"];
  const family = await Family.make(parlour.server, zoe, long);
  await family.play(zoe, long, foolsMate);
  await family.play(long, zoe, foolsMate);
  const miss = { "progress/lesson/1": { value: { task: "chess/rook/slide", done: false } } };
  await family.call(`people/${await family.idOf(long)}/facts`, { facts: miss });
  const page = await family.device(parlour, zoe, "/family", phone);
  const { look, follow } = handsOn(page, inspector);
  await page.locator("a.person").first().waitFor();
  await look("family", [".views a"]);
  await follow("Progress");
  await page.locator(".family-course.stuck").waitFor();
  await look("family-progress");
  await page.locator(".family-pupils a").first().click();
  await page.locator(".shelf-tile").first().waitFor();
  await look("family-person");
  const other = await Family.make(parlour.server, zoe);
  await page.goto(`/family/join#${await other.invite()}`);
  await page.locator(".family-answer.primary").click();
  await page.locator(".family-traveller").first().waitFor();
  await look("family-bring", [".sheet-foot button"]);
};
