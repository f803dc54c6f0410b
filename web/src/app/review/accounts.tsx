// Each player's luck and skill, as bars and then as a sum.

import { distinctName } from "../../kit/players";
import { say, sayOf } from "../../kit/review/say";
import { Fold } from "../../kit/ui/options";
import { Token } from "../../kit/ui/token";
import { PlayerHeads, PlotAsTable } from "./chances";
import type { Account, Reviewed } from "./reviewed";

const tenths = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
const asChange = new Intl.NumberFormat("en-GB", { ...tenths, signDisplay: "exceptZero" });
const asChance = new Intl.NumberFormat("en-GB", { maximumFractionDigits: 1, style: "percent" });

const points = (change: number) => asChange.format(100 * change).replace("-", "−");

function Bar({ name, change, scale }: { name: string; change: number; scale: number }) {
  const width = (50 * Math.abs(change)) / scale;
  return (
    <div>
      <dt>{say("review.figure", { value: name })}</dt>
      <dd>
        <span class="review-bar">
          <i style={{ left: `${change < 0 ? 50 - width : 50}%`, width: `${width}%` }} />
        </span>
        <b>{points(change)}</b>
      </dd>
    </div>
  );
}

function Bars({ game: { review, players }, chose }: { game: Reviewed; chose: boolean }) {
  const sizes = review.players.flatMap(({ luck, skill }) => [Math.abs(luck), Math.abs(skill)]);
  const scale = Math.max(0.25, ...sizes);
  return (
    <ul class="review-players">
      {review.players.map(({ luck, skill }, seat) => (
        <li key={seat} class={`colour-${players[seat]?.colour}`}>
          <Token colour={players[seat]?.colour ?? "white"} />
          <bdi>{distinctName(players, seat)}</bdi>
          <dl>
            <Bar name="luck" change={luck} scale={scale} />
            {chose && <Bar name="skill" change={skill} scale={scale} />}
          </dl>
        </li>
      ))}
    </ul>
  );
}

function Sums({ game: { review, players }, chose }: { game: Reviewed; chose: boolean }) {
  const row = (name: keyof Account, cell: (account: Account) => string) => (
    <tr class={`review-${name}`}>
      <th scope="row">{say("review.figure", { value: name })}</th>
      {review.players.map((account, seat) => (
        <td key={seat}>{cell(account)}</td>
      ))}
    </tr>
  );
  const change = (name: keyof Account) => row(name, (account) => points(account[name] ?? 0));
  const any = (name: keyof Account) => review.players.some((account) => account[name] !== 0);
  return (
    <table class="review-table review-sums">
      <thead>
        <tr>
          <th scope="col">{say("app.review.sums")}</th>
          <PlayerHeads players={players} />
        </tr>
      </thead>
      <tbody>
        {row("start", ({ start }) => asChance.format(start))}
        {change("luck")}
        {change("skill")}
        {any("others") && change("others")}
        {any("retirements") && change("retirements")}
        {!review.exact && change("remainder")}
        {row("end", ({ end }) => asChance.format(end))}
        {change("own_rolls")}
        {chose &&
          row("best_choices", ({ best_choices, choices }) =>
            say("review.share", { count: best_choices, of: choices }),
          )}
        {chose &&
          row("accuracy", ({ accuracy }) => (accuracy === null ? "–" : asChance.format(accuracy)))}
      </tbody>
    </table>
  );
}

export function Accounts({ game }: { game: Reviewed }) {
  const chose = game.review.players.some(({ choices }) => choices > 0);
  return (
    <section class="review-accounts card stack" aria-labelledby="review-accounts">
      <h3 id="review-accounts">{say("app.review.accounts")}</h3>
      <Bars game={game} chose={chose} />
      <small>{say("app.review.accounts_about", { chose })}</small>
      <Sums game={game} chose={chose} />
      <ul class="review-notes">
        {game.review.notes.map((note) => (
          <li key={note.text}>{sayOf(game.players, note)}</li>
        ))}
      </ul>
      {chose && (
        <Fold title={say("app.review.best")}>
          <p>{say("app.review.best_about")}</p>
        </Fold>
      )}
      <PlotAsTable game={game} />
    </section>
  );
}
