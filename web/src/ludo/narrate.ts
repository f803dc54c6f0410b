import type { Match, Step } from "../app/contract";
import { say } from "./say";
import type { Effect, Ludo } from "./shapes";

/** A player's name, or their colour where a name would not tell them apart. */
function nameOf({ players }: Match<Ludo>, colour: unknown): string {
  const name = players.find(({ side }) => side === colour)?.name;
  const isTheirOwn = players.filter((player) => player.name === name).length === 1;
  return name && isTheirOwn ? name : say("ludo.colour", { value: String(colour) });
}

function sentences(effect: Effect, match: Match<Ludo>): string[] {
  const { rules } = match;
  const name = nameOf(match, effect.colour);
  switch (effect.type) {
    case "lost_roll":
    case "lost_die": {
      const { key, params } = effect.why;
      const owner = params.owner ? nameOf(match, params.owner) : "";
      const why = say("ludo.told.lost", { ...params, key, owner });
      return effect.type === "lost_die" ? [say("ludo.told.lost_die", { name }), why] : [why];
    }
    case "stepped":
      return [say("ludo.told.stepped", { ...effect, name, squares: effect.path.length })];
    case "done":
      return rules.teams || rules.play_on
        ? [say("ludo.told.done", { ...rules, ...effect, name })]
        : [];
    default: {
      const owner = "other" in effect ? nameOf(match, effect.other) : "";
      return [say(`ludo.told.${effect.type}`, { ...rules, ...effect, name, owner })];
    }
  }
}

export function narrate(step: Step<Ludo>, match: Match<Ludo>): string[] {
  return step.effects.flatMap((effect) => sentences(effect, match));
}
