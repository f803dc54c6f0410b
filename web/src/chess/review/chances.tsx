// White's chances through the game, and the mistakes that changed them.
import { isMistake, type Review } from "./use-review";
import { Glyph } from "./verdicts";

export function chancesOf({ moves }: Review): number[] {
  return moves[0] ? [moves[0].chance_before, ...moves.map(({ chance }) => chance)] : [];
}

/** `all` is how many moves the game has, judged yet or not. */
export function WhiteChances({ review, all }: { review: Review; all: number }) {
  const across = (moves: number) => (100 * moves) / all;
  const down = (chance: number) => 100 * (1 - chance);
  const edge = chancesOf(review).map((chance, moves) => `${across(moves)},${down(chance)}`);
  const judged = across(review.moves.length);
  return (
    <>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <rect width={judged} height="100" />
        <polygon points={`0,100 ${edge.join(" ")} ${judged},100`} />
        <path d="M0 50H100" />
      </svg>
      {review.moves.filter(isMistake).map(({ index, chance, verdict }) => (
        <span
          key={index}
          style={{ left: `${across(index + 1)}%`, top: `clamp(9px, ${down(chance)}%, 100% - 9px)` }}
        >
          <Glyph verdict={verdict} />
        </span>
      ))}
    </>
  );
}
