// The board for a screen reader.
import type { TableProps } from "../kit/contract";
import { say } from "./say";
import { type Board, isLadder, type Jump, type Snakes } from "./shapes";

export function jumpName(jump: Jump): string {
  return say(isLadder(jump) ? "snakes.ladder" : "snakes.snake", { from: jump[0], to: jump[1] });
}

/** Two sentences: where the ladders are, and where the snakes are. */
export function jumpsInWords({ jumps }: Board): string[] {
  const listed = (key: "snakes.ladders" | "snakes.snakes", some: readonly Jump[]) =>
    say(key, {
      count: some.length,
      jumps: some.map(([from, to]) => say("snakes.jump", { from, to })),
    });
  const snakes = jumps.filter((jump) => !isLadder(jump));
  return [listed("snakes.ladders", jumps.filter(isLadder)), listed("snakes.snakes", snakes)];
}

export function Description({ table: { rules, position, players } }: TableProps<Snakes>) {
  return (
    <section class="unseen" aria-label={say("snakes.board_of", { size: rules.board.size })}>
      <ul>
        {players.map(({ seat, name }) => (
          <li key={seat}>
            {position.retired.includes(seat)
              ? say("snakes.told.retired", { name })
              : say("snakes.stands", { name, square: position.squares[seat] ?? 0 })}
          </li>
        ))}
      </ul>
      {jumpsInWords(rules.board).map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
    </section>
  );
}
