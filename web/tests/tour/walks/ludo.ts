// Ludo on its largest board, and its review.
import { Track } from "../../../src/ludo/track";
import { nextTurn, phone } from "../../harness";
import { enterRoll, piece, tapOn } from "../../ludo-support";
import { handsOn, type Journey } from "../hands";

const seats = ["Zoë", "Noël", "Chloé", "José", "Éléonore-Andréa", "Søren"].map((name) => ({
  kind: "human",
  name,
}));

const sixPlay: Journey = async (parlour, inspector) => {
  const page = await parlour.device(phone);
  const { look, press } = handsOn(page, inspector);
  const { colours } = new Track({ arms: 6 });
  const pieces = Object.fromEntries(colours.map((colour) => [colour, [-1, 8, 21, 70]]));
  const rules = { preset: "indian-capture", arms: 6, teams: true };
  await parlour.sit(page, { game: "ludo", rules, seats, start: { pieces } });
  await nextTurn(page);
  await look("ludo-six", [".player", ".dice-tray", ".ludo-board", ".ludo-legend"]);

  const late = { red: [-1, -1, 1, 54], yellow: [-1, -1, 7, 55] };
  const short = { rules: { pieces_to_win: 1 }, start: { pieces: late }, real_dice: true };
  await parlour.sit(page, { game: "ludo", seats: seats.slice(0, 2), ...short });
  await enterRoll(page, 2);
  await look("ludo-choice", [".ludo-board", ".ludo-ask"]);
  await tapOn(piece(page, "red", 54));
  await press("Review");
  await page.locator(".review-summary").waitFor();
  await look("ludo-verdicts", [".review-summary", ".review-verdicts .review-bar"]);
};

export const ludoWalks = { "six play Ludo, and two see who played best": sixPlay };
