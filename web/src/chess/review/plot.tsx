// White's chances through the game. The plot is itself the slider that steps through it.

import { say } from "./say";
import { isMistake, type Review } from "./use-review";
import { Glyph } from "./verdicts";

interface Props {
  review: Review;
  /** How many moves the game has, judged yet or not. */
  all: number;
  shown: number;
  spoken: string;
  onShow(shown: number): void;
}

export function chancesOf({ moves }: Review): number[] {
  return moves[0] ? [moves[0].chance_before, ...moves.map(({ chance }) => chance)] : [];
}

export function Plot({ review, all, shown, spoken, onShow }: Props) {
  const across = (moves: number) => (100 * moves) / all;
  const down = (chance: number) => 100 * (1 - chance);
  const edge = chancesOf(review).map((chance, moves) => `${across(moves)},${down(chance)}`);
  const judged = across(review.moves.length);
  return (
    <div class="chess-plot">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <rect width={judged} height="100" />
        <polygon points={`0,100 ${edge.join(" ")} ${judged},100`} />
        <path d="M0 50H100" />
      </svg>
      <i style={{ left: `${across(shown)}%` }} />
      {review.moves.filter(isMistake).map(({ index, chance, verdict }) => (
        <span
          key={index}
          style={{ left: `${across(index + 1)}%`, top: `clamp(9px, ${down(chance)}%, 100% - 9px)` }}
        >
          <Glyph verdict={verdict} />
        </span>
      ))}
      <input
        class="plot-slider"
        type="range"
        min={0}
        max={all}
        value={shown}
        aria-label={say("chess.review_screen.plot")}
        aria-valuetext={spoken}
        onInput={(event) => onShow(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
