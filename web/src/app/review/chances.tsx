// Everyone's chances through the game, as bands that share the height between them.
import { useMemo } from "preact/hooks";
import type { Player } from "../../kit/contract";
import { percent } from "../../kit/percent";
import { distinctName } from "../../kit/players";
import { Plot } from "../../kit/review/plot";
import { say } from "../../kit/review/say";
import { Fold } from "../../kit/ui/options";
import { Token } from "../../kit/ui/token";
import type { Replay } from "./replay";
import { momentsOf, type Reviewed } from "./reviewed";

const tableRows = 10;
/** In percent of the plot: a band is labelled only where it is this thick for this far. */
const label = { heights: [14, 9], width: 7 };
/** In percent of the plot, between the numbers of turning points. */
const numberGap = 7;

interface Band {
  members: readonly Player[];
  /** In percent, from the top. */
  edges: readonly { top: number; bottom: number }[];
}

function bandsOf({ review, players }: Reviewed): Band[] {
  const rows = review.chances.length > 1 ? review.chances : [...review.chances, ...review.chances];
  let floor = rows.map(() => 0);
  return [...new Set(review.players.map(({ team }) => team))].map((team) => {
    const members = players.filter(({ seat }) => review.players[seat]?.team === team);
    const edges = rows.map((chances, step) => {
      const top = floor[step] ?? 0;
      return {
        top,
        bottom: top + 100 * Math.max(...members.map(({ seat }) => chances[seat] ?? 0)),
      };
    });
    floor = edges.map(({ bottom }) => bottom);
    return { members, edges };
  });
}

function outlineOf({ edges }: Band): string {
  const point = (step: number, y: number) =>
    `${((100 * step) / (edges.length - 1)).toFixed(2)},${y.toFixed(2)}`;
  const tops = edges.map(({ top }, step) => point(step, top));
  return [...tops, ...edges.map(({ bottom }, step) => point(step, bottom)).reverse()].join(" ");
}

/** The earliest place with room for a band's counters, so that no band is known by colour alone. */
function labelPlace({ edges }: Band, height: number): { left: string; top: string } | null {
  const reach = Math.ceil((edges.length * label.width) / 100);
  for (let from = 0; from + reach <= edges.length; from++) {
    const span = edges.slice(from, from + reach);
    const top = Math.max(...span.map((edge) => edge.top));
    const bottom = Math.min(...span.map((edge) => edge.bottom));
    if (bottom - top < height) continue;
    return { left: `${(100 * from) / edges.length}%`, top: `${(top + bottom) / 2}%` };
  }
  return null;
}

function Bands({ game }: { game: Reviewed }) {
  const bands = bandsOf(game);
  return (
    <>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        {bands.map((band, index) => (
          <polygon
            key={index}
            class={`colour-${band.members[0]?.colour}`}
            points={outlineOf(band)}
          />
        ))}
      </svg>
      {bands.map((band, index) => {
        const place = label.heights.map((height) => labelPlace(band, height)).find(Boolean);
        return (
          place && (
            <span key={index} class="review-band-label" style={place}>
              {band.members.map(({ seat, colour }) => (
                <Token key={seat} colour={colour} />
              ))}
            </span>
          )
        );
      })}
    </>
  );
}

/** Numbers that would cover each other make room. */
function numberPlaces({ review, story }: Reviewed): number[] {
  let previous = -numberGap;
  return momentsOf(review).map(({ index }, number, { length }) => {
    const wanted = Math.max((100 * (index + 0.5)) / story.steps.length, previous + numberGap);
    previous = Math.min(wanted, 100 - numberGap * (length - 1 - number));
    return previous;
  });
}

export function Chances({ replay }: { replay: Replay }) {
  const { game, chances } = replay;
  const { players } = game;
  const all = game.story.steps.length;
  const shown = replay.shown.value;
  const bands = useMemo(() => <Bands game={game} />, [game]);
  const spoken = players.map(({ seat }) =>
    say("app.review.has", {
      name: distinctName(players, seat),
      chance: percent(chances[seat] ?? 0),
    }),
  );
  return (
    <section class="review-chances" aria-labelledby="review-chances">
      <h3 id="review-chances">{say("app.review.chances")}</h3>
      <Plot
        class="review-plot"
        all={all}
        shown={shown}
        label={say("app.review.slider")}
        spoken={say("app.review.slider_at", { shown, all, chances: spoken })}
        onShow={replay.lookAt}
      >
        {bands}
        {numberPlaces(game).map((place, number) => (
          <b key={place} class="review-number" style={{ left: `${place}%` }} aria-hidden="true">
            {number + 1}
          </b>
        ))}
      </Plot>
      <ul class="review-key" aria-label={say("app.history.place", { shown, all })}>
        {players.map(({ seat, colour }) => (
          <li key={seat}>
            <Token colour={colour} />
            <bdi>{distinctName(players, seat)}</bdi>
            <b>{percent(chances[seat] ?? 0)}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function PlayerHeads({ players }: { players: readonly Player[] }) {
  return players.map(({ seat, colour }) => (
    <th key={seat} scope="col">
      <Token colour={colour} />
      <span class="unseen">{distinctName(players, seat)}</span>
    </th>
  ));
}

/** At each tenth of the game, and on both sides of each turning point. */
export function PlotAsTable({ game: { review, players } }: { game: Reviewed }) {
  const all = review.chances.length - 1;
  const tenths = Array.from({ length: tableRows + 1 }, (_, n) => Math.round((n * all) / tableRows));
  const turns = momentsOf(review).flatMap(({ index }) => [index, index + 1]);
  const steps = [...new Set([...tenths, ...turns])].sort((a, b) => a - b);
  return (
    <Fold title={say("app.review.as_table")}>
      <table class="review-table">
        <thead>
          <tr>
            <th scope="col">{say("app.review.step")}</th>
            <PlayerHeads players={players} />
          </tr>
        </thead>
        <tbody>
          {steps.map((step) => (
            <tr key={step}>
              <th scope="row">{step}</th>
              {review.chances[step]?.map((chance, seat) => (
                <td key={seat}>{percent(chance)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Fold>
  );
}
