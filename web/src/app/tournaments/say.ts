import words from "../../../../words/en/app-tournaments.json";
import refusals from "../../../../words/en/tournament.json";
import { catalogue } from "../../kit/words";

export const say = catalogue({ ...refusals, ...words });

/** As 2½. */
export function pointsText(points: number): string {
  const whole = Math.floor(points);
  return points === whole ? whole.toLocaleString() : say("cup.and_a_half", { whole });
}
