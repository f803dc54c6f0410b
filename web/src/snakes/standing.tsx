// Beside a player's name: their square and, if it is asked for, their chance of winning.
import type { Player, TableProps } from "../app/contract";
import { showsChances } from "./choices";
import { say } from "./say";
import type { Snakes } from "./shapes";
import { useService } from "./use-service";

type Props = TableProps<Snakes> & { player: Player };

/** What the server's arithmetic may add to a certainty. */
const noise = 1e-14;

/** Rounding never makes a game look settled while it is not. */
export function percent(chance: number): string {
  if (chance > noise && chance < 0.01) return say("snakes.percent.under_one");
  if (chance > 0.99 && chance < 1 - noise) return say("snakes.percent.nearly_all");
  return say("snakes.percent", { value: Math.round(100 * chance) });
}

function Chance({ table: { rules, position }, player }: Props) {
  const { reply } = useService<{ win_chance: number[] }>("chances", { rules, position });
  if (!reply?.ok) return null;
  const chance = percent(reply.win_chance[player.seat] ?? 0);
  return (
    <span class="snakes-chance" role="img" aria-label={say("snakes.chance", { chance })}>
      {chance}
    </span>
  );
}

export function Standing(props: Props) {
  const { position } = props.table;
  if (position.retired.includes(props.player.seat)) return null;
  const square = position.squares[props.player.seat] ?? 0;
  return (
    <span class="snakes-standing">
      <span class="snakes-square" role="img" aria-label={say("snakes.square", { square })}>
        {square}
      </span>
      {showsChances.value && <Chance {...props} />}
    </span>
  );
}
