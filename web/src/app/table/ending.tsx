// The end of a game: who won and why, the running score, and what to do next.
import "./ending.css";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { call } from "../../kit/api";
import type { Side } from "../../kit/contract";
import { outcomeOf, winnersOf } from "../../kit/players";
import { say } from "../../kit/say";
import { playSound } from "../../kit/sound";
import { voice } from "../../kit/speech";
import { Button, Link } from "../../kit/ui/button";
import { playerColours, Token } from "../../kit/ui/token";
import { errorOf, useReply } from "../../kit/use-service";
import { sayWords } from "../../kit/words";
import { Handshake } from "./manners";
import { Matched, useMatching } from "./matched";
import { makeOffer } from "./offers";
import type { PanelProps } from "./parts";
import { Remark } from "./prompt";
import { type Scene, seatsThatMay } from "./scene";

const confettiMillis = 3_200;
const confettiCount = 36;

function headlineOf({ state: { result }, table: { mine, players } }: Scene): string {
  const [winner, partner] = winnersOf(result, players);
  const mineAlone = mine.length === 1 && winner?.seat === mine[0] && !partner;
  return mineAlone ? say("app.end.you_win") : outcomeOf(result, players);
}

/** Falls once, as the game is won. */
export function Confetti({ scene }: { scene: Scene }) {
  const [falling, setFalling] = useState(false);
  const sawItEnd = scene.ended && scene.playback.fresh.value !== null;
  const [overAlready] = useState(scene.ended);
  useEffect(() => {
    if (!sawItEnd || overAlready) return;
    voice(headlineOf(scene));
    if (!scene.state.result?.winners.length) return;
    playSound("win");
    setFalling(true);
    setTimeout(() => setFalling(false), confettiMillis);
  }, [sawItEnd]);
  if (!falling) return null;
  return (
    <div class="confetti board-sized" aria-hidden="true">
      {Array.from({ length: confettiCount }, (_, index) => (
        <i
          key={index}
          class={`colour-${playerColours[index % playerColours.length]}`}
          style={{ left: `${(index * 37) % 97}%`, animationDelay: `${(index * 233) % 1100}ms` }}
        />
      ))}
    </div>
  );
}

/** In the order of their places, where the game has them. */
function Score({ scene: { state, table } }: { scene: Scene }) {
  const places = state.result?.places ?? [];
  const placeOf = (side: Side) => places.indexOf(side) + 1 || Infinity;
  const players = [...table.players].sort((a, b) => placeOf(a.side) - placeOf(b.side) || 0);
  return (
    <ul class="score" aria-label={say("app.end.score")}>
      {players.map(({ seat, side, colour, name }) => (
        <li key={seat}>
          <Token colour={colour} />
          {places.length > 2 && places.includes(side) && (
            <small>{say("app.end.place", { place: placeOf(side) })}</small>
          )}
          <bdi class={players.length > 2 ? "unseen" : ""}>{name}</bdi>
          <b>{state.seats[seat]?.wins}</b>
        </li>
      ))}
      {state.draws > 0 && <li>{say("app.end.draws", { count: state.draws })}</li>}
    </ul>
  );
}

function NextGame({ id }: { id: string }) {
  const { reply } = useReply(() => call(`tables/${id}`), [id]);
  if (errorOf(reply)?.code === "not_found") return <small>{say("app.end.next_deleted")}</small>;
  return (
    <Link class="button primary" href={`/table/${id}`}>
      {say("app.end.next")}
    </Link>
  );
}

export function Ending({ scene }: PanelProps) {
  const { state, table, screens, television } = scene;
  const [asker] = seatsThatMay(scene, "offer_rematch");
  const matching = useMatching(scene);
  const headline = useRef<HTMLHeadingElement>(null);
  // The control that had the focus has gone. On Rematch, one more Enter would start a game.
  useLayoutEffect(() => {
    const sawItEnd = scene.playback.fresh.peek() !== null;
    if (sawItEnd && document.activeElement === document.body) {
      headline.current?.focus({ preventScroll: true });
    }
  }, []);
  return (
    <div class="ending">
      <h2 ref={headline} tabIndex={-1}>
        {headlineOf(scene)}
      </h2>
      {scene.remark ? <Remark scene={scene} /> : <p>{sayWords(state.result?.why)}</p>}
      <Score scene={scene} />
      {matching && <Matched scene={scene} matching={matching} />}
      <div class="ending-buttons">
        {state.next && <NextGame id={state.next} />}
        {asker !== undefined && !state.offer && (
          <Button look="primary" onClick={() => makeOffer(scene, "rematch", asker, matching?.next)}>
            {say("app.end.rematch")}
          </Button>
        )}
        {table.steps.length > 0 && !television && (
          <Button onClick={() => (screens.review ? screens.review(table) : table.lookAt(0))}>
            {say("app.end.review")}
          </Button>
        )}
        <Handshake scene={scene} greeting="good_game" />
      </div>
    </div>
  );
}
