import words from "../../../../words/en/chess-praise.json";
import type { Player, Table } from "../../kit/contract";
import { catalogue } from "../../kit/words";
import { type Chess, effectOf } from "../api";

const say = catalogue(words);

/** The rarest thing that they brought off. */
export function praise({ steps }: Table<Chess>, { seat }: Player): string {
  const moves = steps.filter((step) => step.seat === seat && step.kind === "move");
  const effects = moves.flatMap((step) => step.effects);
  const taken = effects.filter((effect) => effect.type === "captured");
  if (effectOf(effects, "promoted")) return say("chess.praise.promoted");
  if (taken.some(({ piece }) => piece === "queen")) return say("chess.praise.queen");
  if (taken.length > 0) return say("chess.praise.captured", { count: taken.length });
  if (effectOf(effects, "castled")) return say("chess.praise.castled");
  if (effectOf(effects, "checked")) return say("chess.praise.checked");
  return moves.length > 0 ? say("chess.praise.played") : "";
}
