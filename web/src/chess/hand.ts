// Where a pointing hand goes on the board.
import type { Table } from "../kit/contract";
import type { Chess } from "./api";
import { fromOf, toOf } from "./board/moves";

export const squareOnBoard = (square: string) => `.chess-board [data-square="${square}"]`;

/** The piece and then its square; once the piece is picked up, only the square. */
export function handForMove(uci: string): string[] {
  return [`${squareOnBoard(fromOf(uci))}:not([aria-pressed])`, squareOnBoard(toOf(uci))];
}

/** Sound first moves for either side. They show how to move, and are no advice beyond that. */
const firstMoves = ["e2e3", "g1f3", "b1c3", "e7e6", "g8f6", "b8c6"];

export function handAtTable({ live }: Table<Chess>): string[] {
  const move = firstMoves.find((uci) => live.legal.includes(uci));
  return move ? handForMove(move) : [];
}
