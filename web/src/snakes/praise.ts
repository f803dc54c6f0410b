import words from "../../../words/en/snakes-praise.json";
import type { Player, Table } from "../kit/contract";
import { catalogue } from "../kit/words";
import type { Snakes } from "./shapes";

const say = catalogue(words);

export function praise({ steps }: Table<Snakes>, { seat }: Player): string {
  const own = steps.flatMap(({ effects }) => effects).filter((effect) => effect.seat === seat);
  const count = own.filter(({ type }) => type === "climbed").length;
  const square = Math.max(0, ...steps.map(({ position }) => position.squares[seat] ?? 0));
  if (count > 0) return say("snakes.praise.climbed", { count });
  return square > 0 ? say("snakes.praise.reached", { square }) : "";
}
