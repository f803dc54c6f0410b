// How long games on a board last.

import { percent } from "../../kit/percent";
import { duration, figure, unitFor } from "../length";
import { say } from "../say";
import type { Odds } from "../shapes";

const width = 320;
const height = 70;

/** Round numbers from 0, four to eight of them. */
function ticksUpTo(most: number): number[] {
  const power = 10 ** Math.floor(Math.log10(most / 3));
  const step = ([5, 2].find((each) => each * power <= most / 3) ?? 1) * power;
  return Array.from({ length: Math.floor(most / step) + 1 }, (_, index) => index * step);
}

export function Plot({ odds: { game, shortest, win_chance } }: { odds: Odds }) {
  const { chances } = game.lengths;
  const minutesIn = (rounds: number) => (rounds * game.minutes) / game.expected_rounds;
  const span = minutesIn(chances.length * game.lengths.width);
  const { unit, size } = unitFor(span / 3);
  const across = (minutes: number) => (width * minutes) / span;
  const bar = width / chances.length;
  const tallest = Math.max(...chances);
  const ticks = ticksUpTo(span / size);
  return (
    <figure class="snakes-plot">
      <svg
        viewBox={`-8 -4 ${width + 16} ${height + 38}`}
        role="img"
        aria-label={say("snakes.maker.plot")}
      >
        {chances.map((chance, index) => {
          const tall = (height * chance) / tallest;
          return (
            <rect
              key={index}
              x={index * bar + 0.5}
              y={height - tall}
              width={bar - 1}
              height={tall}
              rx="1.5"
            />
          );
        })}
        <path d={`M0 ${height}H${width}`} />
        <path class="snakes-average" d={`M${across(game.minutes)} -4V${height}`} />
        {ticks
          .filter((_, index) => span / size < 1e4 || index === 0 || index === 2)
          .map((tick) => (
            <text key={tick} x={across(tick * size)} y={height + 15}>
              {figure(tick)}
            </text>
          ))}
        <text x={width / 2} y={height + 31}>
          {say("snakes.maker.axis", { unit })}
        </text>
      </svg>
      <figcaption>
        <small>
          {say("snakes.maker.spread", {
            least: duration(minutesIn(game.percentiles[10])),
            most: duration(minutesIn(game.percentiles[90])),
          })}{" "}
          {say("snakes.maker.luckiest", { turns: shortest })}{" "}
          {say("snakes.maker.first", { chance: percent(win_chance[0] ?? 0) })}
        </small>
      </figcaption>
    </figure>
  );
}
