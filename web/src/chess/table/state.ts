// What the board and the controls beside it both need.
import { signal } from "@preact/signals";
import type { Table } from "../../kit/contract";
import type { Chess } from "../api";
import { destinations } from "../board/moves";
import { type Colour, type Square, sideToMove } from "../placement";

/** Whether a finger on the board draws arrows. */
export const drawing = signal(false);

/** The position in which a king that may castle has been picked up. */
export const kingInHand = signal<string | null>(null);

export function bottomOf({ players, viewpoint }: Table<Chess>): Colour {
  return players[viewpoint]?.side === "black" ? "black" : "white";
}

export function flip(table: Table<Chess>): void {
  table.setViewpoint(1 - table.viewpoint);
}

export function isMine({ players, mine }: Table<Chess>, colour: Colour): boolean {
  return mine.some((seat) => players[seat]?.side === colour);
}

/** Whether the side to move reads the screen upside down. */
export function isFarTurn(table: Table<Chess>): boolean {
  return table.faceToFace && sideToMove(table.position.fen) !== bottomOf(table);
}

/** Under touch-move, tells the table of a piece picked up. It refuses a second, and says why. */
export function touch(table: Table<Chess>, square: Square): void {
  const { touched } = table.position;
  if (!table.rules.touch_move || touched === square) return;
  if (touched || destinations(table.live, square).size > 0) void table.act(`touch ${square}`);
}
