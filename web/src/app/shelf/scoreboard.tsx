// Who has won most, among the household's games.
import { useState } from "preact/hooks";
import { ownPeople, personOf } from "../../kit/household/people";
import { Link } from "../../kit/ui/button";
import { Face } from "../../kit/ui/face";
import { Loading } from "../../kit/ui/page";
import { cardOf } from "../../registry";
import { type Against, fetchScoreboard, type Scoreboard as Scores, useAnswer } from "./asking";
import { GameFilter } from "./filters";
import { EmptyState, Failed } from "./parts";
import { say } from "./say";

const columns = ["won", "drawn", "played"] as const;

function Player({ id, name }: { id: string | null; name: string }) {
  const person = personOf(id);
  const shown = (
    <>
      <Face face={person?.face} />
      <bdi>{name}</bdi>
    </>
  );
  return person && ownPeople.value.includes(person) ? (
    <Link class="shelf-player" href={`/family/${person.id}`}>
      {shown}
    </Link>
  ) : (
    <span class="shelf-player">{shown}</span>
  );
}

function ScoreTable({
  scores,
  against,
  byGame,
}: {
  scores: Scores;
  against: Against;
  byGame: boolean;
}) {
  const rows = scores.players
    .map(({ person, name, [against]: tally }) => ({ person, name, ...tally }))
    .filter(({ played }) => played > 0)
    .sort((a, b) => b.won - a.won);
  if (rows.length === 0) return null;
  const longest = Math.max(...rows.map(({ played }) => played));
  const width = (part: number, whole: number) => ({ width: `${(100 * part) / whole}%` });
  return (
    <section class="card shelf-scores">
      <h2 id={against}>{say(`shelf.${against}`)}</h2>
      <table aria-labelledby={against}>
        <thead>
          <tr>
            {["name", ...columns].map((value) => (
              <th key={value} scope="col">
                {say("shelf.heading", { value })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.person ?? row.name}>
              <th scope="row">
                <Player id={row.person} name={row.name} />
                <span class="shelf-bar" style={width(row.played, longest)}>
                  <span style={width(row.won, row.played)} />
                </span>
                {byGame &&
                  Object.entries(row.games).map(([id, { won, played }]) => (
                    <small key={id}>
                      {say("app.shelf.wins_in", { game: cardOf(id)?.name ?? id, won, played })}
                    </small>
                  ))}
              </th>
              {columns.map((column) => (
                <td key={column}>{row[column]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function Scoreboard() {
  const [game, setGame] = useState<string>();
  const reply = useAnswer(() => fetchScoreboard(game), [game]);
  if (!reply) return <Loading />;
  if (!reply.ok) return <Failed message={reply.error.message} />;
  const scored = reply.players.length > 0;
  return (
    <div class="shelf-scoreboard stack">
      {(scored || game) && (
        <GameFilter wanted={{ game }} change={(wanted) => setGame(wanted.game)} />
      )}
      {!scored && (
        <EmptyState title={say("app.shelf.no_scores")} text={say("app.shelf.no_scores_about")}>
          <Link class="button primary" href="/">
            {say("app.shelf.play")}
          </Link>
        </EmptyState>
      )}
      <ScoreTable scores={reply} against="against_people" byGame={!game} />
      <ScoreTable scores={reply} against="against_computer" byGame={!game} />
      {scored && <small>{say("app.shelf.scores_about")}</small>}
    </div>
  );
}
