import type { Match, Step } from "../app/contract";
import { type Params, sayWords } from "../app/kit/words";
import { say } from "./say";
import type { Effect, Ludo, Rules } from "./shapes";

function sentences(effect: Effect, rules: Rules): string[] {
  const { colour } = effect;
  switch (effect.type) {
    case "lost_roll":
      return [sayWords(effect.why)];
    case "lost_die":
      return [say("ludo.told.lost_die", { colour }), sayWords(effect.why)];
    case "rolled":
      return [say("ludo.told.rolled", effect)];
    case "stepped":
      return [say("ludo.told.stepped", { ...effect, squares: effect.path.length })];
    case "done":
      return rules.teams || rules.play_on ? [say("ludo.told.done", { ...rules, ...effect })] : [];
    default:
      return [say(`ludo.told.${effect.type}`, { ...rules, ...effect } satisfies Params)];
  }
}

export function narrate(step: Step<Ludo>, { rules }: Match<Ludo>): string[] {
  return step.effects.flatMap((effect) => sentences(effect, rules));
}
