// A tournament from its first tick to its podium, and one in heats.
import { Family } from "../../family/helpers";
import { boardCard, Cup } from "../../tournament-helpers";
import { handsOn, type Journey } from "../hands";

const names = ["Zoë", "Éléonore-Andréa Strömbäck-Müller", "Bo", "Inès", "Jörg", "Noël", "Åsa"];
const name = "Coupé d'été";

const seven: Journey = async (parlour, inspector) => {
  const family = await Family.make(parlour.server, ...names);
  const page = await family.device(parlour, "Zoë", "/tournaments/new");
  const { look, press } = handsOn(page, inspector);
  await press("Everyone");
  await look("cups-new", [".cup-go"]);

  const swiss = await Cup.start(family, { name });
  await swiss.playRound();
  await page.goto(swiss.path);
  await boardCard(page, 0).locator(".cup-won").first().click();
  await page.locator(".cup-score").first().waitFor();
  await look("cups-round");
  await page.goto(`${swiss.path}/television`);
  await boardCard(page, 0).waitFor();
  await look("cups-television", [".cup-board", ".cup-standings tr"]);

  const heats = await Cup.start(family, { name, game: "ludo", kind: "knockout", seats: 4 });
  await heats.playRound();
  await heats.settle();
  await page.goto(heats.path);
  await boardCard(page, 0).waitFor();
  await look("cups-podium", [".cup-finish > h2"]);
  await page.goto("/tournaments");
  await page.locator(".cup-tile").first().waitFor();
  await look("cups-list", [".cup-go"]);
};

export const tournamentWalks = { "a tournament of seven": seven };
