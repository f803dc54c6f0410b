// The end of a game: who won and why, the running score, and what to do next.
import "./ending.css";
import { useEffect, useState } from "preact/hooks";
import { call } from "../../kit/api";
import type { Player } from "../../kit/contract";
import { outcomeOf, winnersOf } from "../../kit/players";
import { say } from "../../kit/say";
import { playSound } from "../../kit/sound";
import { voice } from "../../kit/speech";
import { Button, Link } from "../../kit/ui/button";
import { Face } from "../../kit/ui/face";
import { playerColours } from "../../kit/ui/token";
import { errorOf, useReply } from "../../kit/use-service";
import { sayWords } from "../../kit/words";
import { BackToTournament, tournamentOfTable } from "../tournaments/door";
import { Handshake } from "./manners";
import { Matched, useMatching } from "./matched";
import { makeOffer } from "./offers";
import type { PanelProps } from "./parts";
import { Podium, ranked } from "./podium";
import { Remark } from "./prompt";
import { type Scene, seatsThatMay } from "./scene";

const confettiMillis = 3_200;
const confettiCount = 36;

function headlineOf({ state: { result }, table: { mine, players } }: Scene): string {
  const [winner, partner] = winnersOf(result, players);
  const mineAlone = mine.length === 1 && winner?.seat === mine[0] && !partner;
  return mineAlone ? say("app.end.you_win") : outcomeOf(result, players);
}

/** A person has won, and not against everyone at this device. */
function isCheerful({ state, table: { players, mine } }: Scene): boolean {
  return winnersOf(state.result, players).some(
    ({ kind, seat }) =>
      kind === "human" &&
      !state.seats[seat]?.stand_in &&
      (mine.length === 0 || mine.includes(seat)),
  );
}

/** Whoever at this device did least well, and something that they did well. */
function praiseOf({ state, table, screens }: Scene): { player: Player; text: string } | null {
  const winners = winnersOf(state.result, table.players);
  const player = ranked(table.players, state.result)
    .map((each) => each.player)
    .filter((each) => table.mine.includes(each.seat) && !winners.includes(each))
    .at(-1);
  const text = player && winners.length > 0 && screens.praise?.(table, player);
  return text ? { player, text } : null;
}

/** Falls once, as a person wins. */
export function Confetti({ scene }: { scene: Scene }) {
  const [falling, setFalling] = useState(false);
  const sawItEnd = scene.ended && scene.playback.fresh.value !== null;
  const [overAlready] = useState(scene.ended);
  useEffect(() => {
    if (!sawItEnd || overAlready) return;
    voice(headlineOf(scene));
    const praise = praiseOf(scene);
    if (praise && scene.table.mine.length === 1) voice(praise.text);
    if (!isCheerful(scene)) return;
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
  const praise = praiseOf(scene);
  const tournament = tournamentOfTable();
  return (
    <div class="ending card">
      <div class="ending-words">
        <h2 tabIndex={-1}>{headlineOf(scene)}</h2>
        {scene.remark ? <Remark scene={scene} /> : <p>{sayWords(state.result?.why)}</p>}
        {state.draws > 0 && state.previous && (
          <p class="draws">{say("app.end.draws", { count: state.draws })}</p>
        )}
        {matching && <Matched scene={scene} matching={matching} />}
      </div>
      <Podium scene={scene} />
      {praise && (
        <p class="praise">
          <Face face={praise.player.face} />
          {table.mine.length > 1
            ? say("app.end.praise", { name: praise.player.name, praise: praise.text })
            : praise.text}
        </p>
      )}
      <div class="ending-buttons">
        {state.next && <NextGame id={state.next} />}
        {tournament && <BackToTournament id={tournament} />}
        {!tournament && asker !== undefined && !state.offer && (
          <Button
            look="primary"
            icon="rematch"
            onClick={() => makeOffer(scene, "rematch", asker, matching?.next)}
          >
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
