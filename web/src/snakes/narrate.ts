import type { Match, Step } from "../app/contract";
import { say } from "./say";
import type { Snakes } from "./shapes";

/** A sentence for each effect, whose fields are its parameters. */
export function narrate({ effects }: Step<Snakes>, { players }: Match<Snakes>): string[] {
  return effects.map((effect) =>
    say(`snakes.told.${effect.type}`, { ...effect, name: players[effect.seat]?.name ?? "" }),
  );
}
