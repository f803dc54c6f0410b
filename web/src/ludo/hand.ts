// Where a pointing hand goes on the board.
import type { LudoTable } from "./shapes";

/** A pawn with one move plays it at a tap. One with several shows their ends once it is picked. */
export function handForMove(action: string): string[] {
  const among = [`^="${action},"`, `*=",${action},"`, `$=",${action}"`];
  return [
    `.ludo-board [data-movable="${action}"]`,
    `.ludo-board [data-destination="${action}"]`,
    among.map((test) => `.ludo-board [data-movable${test}]`).join(),
  ];
}

export function handAtTable({ live }: LudoTable): string[] {
  return live.legal.slice(0, 1).flatMap(handForMove);
}
