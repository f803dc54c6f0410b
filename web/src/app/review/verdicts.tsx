// Who played best: for each player, a few words and a bar.
import { percent } from "../../kit/percent";
import { distinctName } from "../../kit/players";
import { say, sayOf } from "../../kit/review/say";
import { Face } from "../../kit/ui/face";
import { Icon } from "../../kit/ui/icon";
import { Token } from "../../kit/ui/token";
import type { Reviewed } from "./reviewed";

/** Luck that changed a chance of winning by less than this is not worth a word. */
const noticeableLuck = 0.05;

function Bar({ share }: { share: number }) {
  const label = say("app.review.kept", { share: percent(share) });
  return (
    <span class="review-bar" role="img" aria-label={label} title={label}>
      <i style={{ width: `${100 * share}%` }} />
    </span>
  );
}

export function Verdicts({ game: { review, players } }: { game: Reviewed }) {
  if (review.players.every(({ choices }) => choices === 0)) return null;
  const ranked = players
    .flatMap((player) => {
      const account = review.players[player.seat];
      return account ? [{ ...account, player }] : [];
    })
    .sort(
      (a, b) =>
        Number(b.played_best) - Number(a.played_best) || (b.accuracy ?? -1) - (a.accuracy ?? -1),
    );
  return (
    <section class="review-verdicts card" aria-labelledby="review-verdicts">
      <h3 id="review-verdicts">{say("app.review.best")}</h3>
      <ol>
        {ranked.map(({ player, play, played_best, accuracy, luck }) => (
          <li key={player.seat} class={`colour-${player.colour} ${played_best ? "best" : ""}`}>
            <span class="review-face">
              <Face face={player.face} />
              <Token colour={player.colour} />
            </span>
            <p>
              <bdi>{distinctName(players, player.seat)}</bdi>{" "}
              {played_best && <Icon name="sparkle" />}
              <span>{sayOf(players, play)}</span>{" "}
              {Math.abs(luck) >= noticeableLuck && (
                <small>{say("app.review.luck", { kind: luck > 0 })}</small>
              )}
            </p>
            {accuracy !== null && <Bar share={accuracy} />}
          </li>
        ))}
      </ol>
    </section>
  );
}
