// The table at its most crowded, and with the most to say.
import { button, play } from "../../chess-helpers";
import {
  acting,
  chooseFromMenu,
  chooseHowMany,
  nextTurn,
  openSetup,
  phone,
  roll,
  startGame,
  tableId,
} from "../../harness";
import { handsOn, type Journey } from "../hands";

const person = (name: string) => ({ kind: "human", name });
const headline = ".table-panel:not(.across) h2";

const faceToFace: Journey = async (parlour, inspector) => {
  const page = await parlour.device(phone);
  const { look, press } = handsOn(page, inspector);
  const menu = (item: string) => chooseFromMenu(page, inspector.said(item));
  const seats = [person("Zoë"), person("Éléonore-Andréa Strömbäck-Müller")];
  const clock = { initial_ms: 3_600_000, increment_ms: 0, delay_ms: 0 };
  await parlour.sit(page, { game: "chess", seats, clock: [clock, clock], coach: true });
  await menu("Face to face");
  await look("chess-menu", [".menu-now > *"]);
  await page.keyboard.press("Escape");
  await play(page, "e2e4");
  await look("facing", [".across h2", ".across .chess-hint"]);
  await page.locator(".across .chess-hint").click();
  await page.locator(".across .chess-coach").waitFor();
  await look("facing-coach", [".across .chess-coach"]);
  await menu("Offer a draw");
  await button(page, "Zoë").click();
  await page.locator(".across .notice .primary").waitFor();
  await look("facing-offer", [".across .notice button"]);
  await acting(page, () => press("No"));
  await acting(page, () => menu("Pause the clocks"));
  await page.locator(".across .notice .primary").waitFor();
  await look("facing-paused", [".notice button"]);
};

const coached: Journey = async (parlour, inspector) => {
  const page = await parlour.device(phone);
  const { look, press } = handsOn(page, inspector);
  const seats = [person("Zoë"), { kind: "computer", level: 3 }];
  const start = "r1bqk2r/pppp1ppp/2n5/2b1p3/2B1P1n1/2NP1N2/PPP2PPP/R1BQK2R w KQkq - 1 6";
  await parlour.sit(page, { game: "chess", seats, start, coach: true });
  await page.locator(".chess-coach").waitFor();
  await acting(page, () => chooseFromMenu(page, inspector.said("Offer a draw")));
  await page.locator(".narration.answer").waitFor();
  await look("coach-and-no", [".chess-coach", ".narration > p"]);
  await chooseFromMenu(page, inspector.said("Resign"));
  await acting(page, () => press("Resign"));
  await press("Rematch");
  await nextTurn(page);
  await look("rematch", [".player .wins"]);
};

const crowded: Journey = async (parlour, inspector) => {
  const page = await parlour.device(phone);
  const { look, press } = handsOn(page, inspector);
  await openSetup(page, "snakes");
  await chooseHowMany(page, 6);
  await page.locator(".setup-seat").first().click();
  await look("seat", [".candidate"]);
  await press("Done");
  await look("crowded-setup", [".setup-seat", ".how-many .chip"]);
  await startGame(page);
  await nextTurn(page);
  await look("who-starts", [headline, ".who-starts .card", ".dice-tray"]);
  while (await page.locator('.table[data-phase="starter"]').count()) {
    await roll(page);
    await nextTurn(page);
  }
  await roll(page);
  await nextTurn(page);
  await look("crowded", [headline, ".player", ".dice-tray", ".narration > p"]);
  await press("Look back");
  await look("looking-back", [".looking-back .primary"]);

  const seats = ["Zoë", "Éléonore-Andréa Strömbäck-Müller", "José"].map(person);
  await parlour.sit(page, { game: "ludo", seats, real_dice: true, starter: 1 });
  await acting(page, () => page.locator(".face-picker button").nth(2).click());
  await look("real-dice-lost", [headline, ".face-picker button", ".narration > p"]);
  await page.goto(`/table/${tableId(page)}/television`);
  await page.locator(".television .table-board").waitFor();
  await look("television", [headline, ".player"]);
};

export const tableWalks = {
  "two play face to face, with clocks and the coach": faceToFace,
  "the computer says no while the coach speaks, and plays a rematch": coached,
  "a crowd plays with dice": crowded,
};
