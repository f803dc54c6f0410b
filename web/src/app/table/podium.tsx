// The players in the order that they finished, with the games that each has won.
import "./podium.css";
import type { Player, Result } from "../../kit/contract";
import { say } from "../../kit/say";
import { Face } from "../../kit/ui/face";
import { Icon } from "../../kit/ui/icon";
import { Token } from "../../kit/ui/token";
import { Bubble, Wins } from "./players";
import type { Scene } from "./scene";

const steps = 3;

/** Winners share the first place, and those whom the game gives no place share the last. */
export function ranked(players: readonly Player[], result: Result | null) {
  const order = [...new Set([...(result?.winners ?? []), ...(result?.places ?? [])])];
  const placeOf = ({ side }: Player) =>
    result?.winners.includes(side) ? 1 : order.indexOf(side) + 1 || order.length + 1;
  return players
    .map((player) => ({ player, place: placeOf(player) }))
    .sort((one, other) => one.place - other.place);
}

export function Podium({ scene }: { scene: Scene }) {
  const { state, table } = scene;
  const decided = Boolean(state.result?.winners.length);
  const standing = ranked(table.players, state.result);
  const isShared = (place: number) => standing.filter((each) => each.place === place).length > 1;
  return (
    <ol
      class={standing.length > steps ? "podium crowded" : "podium"}
      aria-label={say("app.end.podium")}
    >
      {standing.map(({ player: { seat, colour, face, name }, place }, index) => (
        <li
          key={seat}
          class={`colour-${colour} ${index < steps ? "on-step" : ""}`}
          data-place={decided ? place : undefined}
        >
          {decided && place === 1 && <Icon name="crown" />}
          <Face face={face} />
          <bdi>{name}</bdi>
          <span class="step">
            {decided && (place === 1 || !isShared(place)) ? (
              <b>{say("app.end.place", { place })}</b>
            ) : (
              index < steps && <Token colour={colour} />
            )}
            {state.previous && <Wins count={state.seats[seat]?.wins ?? 0} />}
          </span>
          <Bubble scene={scene} seat={seat} />
        </li>
      ))}
    </ol>
  );
}
