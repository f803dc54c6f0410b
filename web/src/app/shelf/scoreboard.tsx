// Who has won most, among this device's games.
import { useState } from "preact/hooks";
import { Link } from "../../kit/ui/button";
import { Switch } from "../../kit/ui/options";
import { Loading } from "../../kit/ui/page";
import { cardOf } from "../../registry";
import { type Against, fetchScores, filters, type Scores, useAnswer } from "./asking";
import { EmptyState, Failed, GameFilter } from "./parts";
import { say } from "./say";

const columns = ["won", "drawn", "played"] as const;

function ScoreTable({ scores, against }: { scores: Scores; against: Against }) {
  const rows = scores.players
    .map(({ name, [against]: tally }) => ({ name, ...tally }))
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
            <tr key={row.name}>
              <th scope="row">
                <bdi>{row.name}</bdi>
                <span class="shelf-bar" style={width(row.played, longest)}>
                  <span style={width(row.won, row.played)} />
                </span>
                {!filters.value.game &&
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
  const { game } = filters.value;
  const [allImported, setAllImported] = useState(false);
  const reply = useAnswer(() => fetchScores(game, allImported), [game, allImported]);
  if (!reply) return <Loading />;
  if (!reply.ok) return <Failed message={reply.error.message} />;
  const scored = reply.players.length > 0;
  return (
    <div class="shelf-scoreboard stack">
      {(scored || game) && <GameFilter />}
      {!scored && (
        <EmptyState title={say("app.shelf.no_scores")} text={say("app.shelf.no_scores_about")}>
          <Link class="button primary" href="/">
            {say("app.shelf.play")}
          </Link>
        </EmptyState>
      )}
      <ScoreTable scores={reply} against="against_people" />
      <ScoreTable scores={reply} against="against_computer" />
      {(reply.left_out > 0 || allImported) && (
        <Switch
          label={say("app.shelf.all_imported")}
          about={say("app.shelf.all_imported_about")}
          value={allImported}
          onChange={setAllImported}
        />
      )}
      {scored && <small>{say("app.shelf.scores_about")}</small>}
    </div>
  );
}
