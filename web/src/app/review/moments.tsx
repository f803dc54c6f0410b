// The moments that decided a game. Each opens on the board.
import { say, sayOf } from "../../kit/review/say";
import { Button } from "../../kit/ui/button";
import type { Replay } from "./replay";
import { momentsOf } from "./reviewed";

const pictures: Readonly<Record<string, string>> = {
  ladder: "M9 2L5 22M19 2l-4 20M8.2 6h10M7.4 10h10M6.6 14h10M5.8 18h10",
  snake:
    "M4 21h11a3.5 3.5 0 0 0 0-7H9a3.5 3.5 0 0 1 0-7h3M15 4a3 3 0 1 0 0 6a3.5 3 0 1 0 0-6M19 7h3",
  lead: "M5 21V4h14l-3 4.5 3 4.5H5",
  wait: "M6 3h12M6 21h12M7 3c0 7 10 11 10 18M17 3c0 7-10 11-10 18",
  win: "M4 19L3 7l5.5 5L12 5l3.5 7L21 7l-1 12z",
  roll: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3M8.5 15.5h.01M12 12h.01M15.5 8.5h.01",
  move: "M12 21v-8L6 6M12 13l6-7M5 10V5h5M19 10V5h-5",
};

export function Moments({ replay, onOpen }: { replay: Replay; onOpen(index: number): void }) {
  const { review, players } = replay.game;
  const moments = momentsOf(review);
  if (moments.length === 0) return null;
  return (
    <section class="review-points" aria-labelledby="review-points">
      <h3 id="review-points">
        {say(moments === review.story ? "app.review.race" : "review.points")}
      </h3>
      <ol>
        {moments.map(({ index, about, kind, seat }, number) => (
          <li key={number}>
            <Button aria-pressed={replay.shown.value === index} onClick={() => onOpen(index)}>
              <b class="review-number">{number + 1}</b>
              <span>{sayOf(players, about)}</span>
              <svg
                class={`icon colour-${players[seat]?.colour}`}
                viewBox="-5 -5 34 34"
                aria-hidden="true"
              >
                <path d={pictures[kind]} />
              </svg>
            </Button>
          </li>
        ))}
      </ol>
    </section>
  );
}
