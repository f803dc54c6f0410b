// Beside a player's name: their square and, if it is asked for, their chance of winning.
import type { Player, TableProps } from "../kit/contract";
import { percent } from "../kit/percent";
import { useService } from "../kit/use-service";
import { showsChances } from "./choices";
import { say } from "./say";
import type { Snakes } from "./shapes";

type Props = TableProps<Snakes> & { player: Player };

function Chance({ table: { rules, position }, player }: Props) {
  const { reply } = useService<{ win_chance: number[] }>("snakes", "chances", { rules, position });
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
