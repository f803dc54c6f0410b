import type { Player, TableProps } from "../../kit/contract";
import { type Chess, effectOf } from "../api";
import { PieceImage } from "../piece-image";
import { kinds, lead, opposite, readPlacement } from "../placement";
import { say } from "../say";

/** The pieces that a player has taken, and the points that they are ahead by. */
export function Captures({ table, player }: TableProps<Chess> & { player: Player }) {
  const colour = player.side === "black" ? "black" : "white";
  const taken = table.steps
    .slice(0, table.shown)
    .flatMap(({ effects }) => effectOf(effects, "captured") ?? [])
    .filter((captured) => captured.colour !== colour)
    .map(({ piece }) => piece)
    .sort((one, other) => kinds.indexOf(one) - kinds.indexOf(other));
  const points = lead(readPlacement(table.position.fen), colour);
  return (
    <span class="chess-captures" data-side={colour}>
      {taken.length > 0 && (
        <span role="img" aria-label={say("chess.screen.taken", { pieces: taken })}>
          {taken.map((kind, index) => (
            <span key={index} class={taken[index + 1] === kind ? "again" : ""}>
              <PieceImage piece={{ kind, colour: opposite(colour) }} />
            </span>
          ))}
        </span>
      )}
      {points > 0 && (
        <b role="img" aria-label={say("chess.screen.ahead", { points })}>
          +{points}
        </b>
      )}
    </span>
  );
}
