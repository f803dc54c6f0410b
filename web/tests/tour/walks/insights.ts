// From a file of one's own games to what they teach.
import { phone } from "../../harness";
import { gamesOf, importGames } from "../../insight-games";
import { handsOn, type Journey } from "../hands";

const ownGames: Journey = async (parlour, inspector) => {
  const page = await parlour.device(phone);
  const { look, press, follow } = handsOn(page, inspector);
  await importGames(page, gamesOf("Éléonore-Andréa"), inspector.said("Import"));
  await page.locator(".shelf-claim").waitFor();
  await look("import-who");
  await press("That’s me");
  await follow("See what they teach");
  await page.locator(".insight-habit").waitFor();
  await page.locator(".insight-progress").waitFor({ state: "detached" });
  await look("insights", [".insight-head"]);
  await follow("Positions");
  await page.locator(".insight-tiles a").first().waitFor();
  await look("insight-positions", [".insights .button.primary"]);
  await page.goto("/chess/openings");
  await page.locator(".insight-row.repeated").first().waitFor();
  await look("my-openings", [".board-frame", ".stepper"]);
  await page.goto("/chess/endings");
  await page.locator(".chess-endings a").first().waitFor();
  await look("endings");
};

export const insightWalks = { "a club player learns from their games": ownGames };
