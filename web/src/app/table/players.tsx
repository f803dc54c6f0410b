import "./players.css";
import { useEffect, useState } from "preact/hooks";
import type { Player } from "../../kit/contract";
import { say } from "../../kit/say";
import { Die } from "../../kit/ui/die";
import { Face } from "../../kit/ui/face";
import { Icon } from "../../kit/ui/icon";
import { Token } from "../../kit/ui/token";
import { emojiOf } from "./manners";
import { isAway, type Scene } from "./scene";
import { Clock } from "./time";

const bubbleMillis = 3_000;

/** What this seat has just said, if anything. */
function useSaid({ session, playback }: Scene, seat: number): string | null {
  const [said, setSaid] = useState<{ what: string } | null>(null);
  useEffect(() => {
    const stops = [
      session.reaction.subscribe((heard) => {
        if (heard?.seat === seat) setSaid({ what: heard.reaction });
      }),
      playback.fresh.subscribe((event) => {
        if (event?.type === "greeted" && event.seat === seat) setSaid({ what: event.greeting });
        if (event?.type === "hinted" && event.seat === seat) setSaid({ what: "hint" });
      }),
    ];
    // Subscribing repeats the last thing said.
    setSaid(null);
    return () => {
      for (const stop of stops) stop();
    };
  }, [session, playback, seat]);
  useEffect(() => {
    const timer = setTimeout(() => setSaid(null), bubbleMillis);
    return () => clearTimeout(timer);
  }, [said]);
  return said?.what ?? null;
}

/** How a seat stands, where that is worth a word. */
export function statusOf(scene: Scene, seat: number): string | null {
  const { retired, stand_in } = scene.state.seats[seat] ?? {};
  if (retired) return say("app.seat.retired", { players: scene.state.seats.length });
  if (stand_in && scene.state.phase !== "over") return say("app.seat.stand_in");
  return isAway(scene, seat) ? say("app.seat.away") : null;
}

function StarterRoll({ scene, seat }: { scene: Scene; seat: number }) {
  const { starterRolls, steps } = scene.playback.story.value;
  const roll = starterRolls.filter((each) => each.seat === seat).at(-1);
  if (!roll || steps.length > 0) return null;
  return (
    <span class="starter-roll" role="img" aria-label={say("app.turn.rolled", { dice: roll.dice })}>
      {roll.dice.map((face, index) => (
        <Die key={index} face={face} />
      ))}
    </span>
  );
}

function PlayerStrip({ scene, player }: { scene: Scene; player: Player }) {
  const { state, table, screens, active } = scene;
  const { seat, colour } = player;
  const said = useSaid(scene, seat);
  const status = statusOf(scene, seat);
  const won = scene.ended && state.result?.winners.includes(player.side);
  const character = screens.setup.characters?.[(state.seats[seat]?.level ?? 0) - 1];
  const choosing = table.steps.length === 0 && scene.playback.story.value.starterRolls.length > 0;
  return (
    <li
      class={`player colour-${colour} ${won ? "won" : ""} ${status ? "absent" : ""}`}
      aria-current={active?.seat === seat}
    >
      <span class="player-token">
        {character && <Face face={character.face} />}
        <Token colour={colour} />
        {!character && (player.kind === "computer" || state.seats[seat]?.stand_in) && (
          <Icon name="computer" />
        )}
      </span>
      <span class="player-name">
        <bdi>{player.name}</bdi>
        <span class="unseen">
          {say("app.seat.unseen", { kind: player.kind, side: screens.sideName(player.side) })}
        </span>
        {status && <small>{status}</small>}
      </span>
      <span class="player-extra">
        <StarterRoll scene={scene} seat={seat} />
        {screens.PlayerExtra && !choosing && <screens.PlayerExtra table={table} player={player} />}
      </span>
      {state.clock && <Clock scene={scene} clocks={state.clock} seat={seat} />}
      {said && (
        <span class="bubble" aria-hidden="true">
          {emojiOf(said)} {say("app.said", { value: said })}
        </span>
      )}
    </li>
  );
}

export function Players(props: {
  scene: Scene;
  players: readonly Player[];
  place: "far" | "near";
}) {
  return (
    <ul class={`players ${props.place} of-${props.players.length}`}>
      {props.players.map((player) => (
        <PlayerStrip key={player.seat} scene={props.scene} player={player} />
      ))}
    </ul>
  );
}
