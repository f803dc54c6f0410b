import type { Match, Step } from "../app/contract";
import { countsOut } from "./choices";
import { say } from "./say";
import type { Snakes } from "./shapes";

/** A sentence for each effect, whose fields are its parameters. */
export function narrate({ effects }: Step<Snakes>, { players }: Match<Snakes>): string[] {
  return effects.map((effect) =>
    say(`snakes.told.${effect.type}`, { ...effect, name: players[effect.seat]?.name ?? "" }),
  );
}

/** A child who is counting is told the roll, and left to find where it leads. */
export function narrateStart({ effects, seat }: Step<Snakes>, { players }: Match<Snakes>) {
  const walked = effects.find((effect) => effect.type === "walked");
  if (!walked || !countsOut.peek()) return null;
  return say("snakes.told.rolled", { die: walked.die, name: players[seat]?.name ?? "" });
}
