// A lost roll and a roll earned, shown without words.
import { Die } from "../kit/ui/die";
import { Icon } from "../kit/ui/icon";
import { Token } from "../kit/ui/token";
import { colourOf } from "./drawing/pawns";
import type { Effect } from "./shapes";

function Sign({ effect }: { effect: Effect }) {
  if (effect.type === "lost_roll") {
    return (
      <span class="snakes-sign" data-sign="lost">
        <Token colour={colourOf(effect.seat)} />
        <span class="snakes-no">
          <Die face={effect.die} />
          <Icon name="close" />
        </span>
        <span class="snakes-yes">
          <Die face={effect.needs} />
          <Icon name="tick" />
        </span>
      </span>
    );
  }
  return effect.type === "rolls_again" ? (
    <span class="snakes-sign" data-sign="again">
      <Token colour={colourOf(effect.seat)} />
      <Die face={6} />
      <Icon name="rematch" />
    </span>
  ) : null;
}

/** Large while the roll is being shown, and then on the lawn, where they hide no square. */
export function Signs({ effects, large }: { effects: readonly Effect[]; large: boolean }) {
  return (
    <div class={large ? "snakes-signs large" : "snakes-signs"} aria-hidden="true">
      {effects.map((effect) => (
        <Sign key={effect.type} effect={effect} />
      ))}
    </div>
  );
}
