// Follows each drawn piece from one position to the next, so that it can glide there.
import { type Piece, type Placement, placeOf, type Square } from "../placement";

export interface Figure {
  id: number;
  square: Square;
  piece: Piece;
  /** What the latest position did to it. One that is taken stays only to fade away. */
  change?: "moved" | "taken" | undefined;
}

const isAlike = (one: Piece, other: Piece | undefined) =>
  one.colour === other?.colour && one.kind === other.kind;

function distance(one: Square, other: Square): number {
  const [from, to] = [placeOf(one, "white"), placeOf(other, "white")];
  return Math.hypot(from.column - to.column, from.row - to.row);
}

/** Gives `before` itself if nothing has changed. Figures keep their order, for the DOM's sake. */
export function rearranged(before: readonly Figure[], placement: Placement): readonly Figure[] {
  const standing = before.filter(({ change }) => change !== "taken");
  const left = standing.filter(({ square, piece }) => !isAlike(piece, placement.get(square)));
  if (left.length === 0 && standing.length === placement.size) return before;

  const after = new Map<number, Figure>();
  for (const figure of standing) {
    after.set(figure.id, { ...figure, change: left.includes(figure) ? "taken" : undefined });
  }
  let lastId = before.at(-1)?.id ?? 0;
  for (const [square, piece] of placement) {
    if (standing.some((figure) => figure.square === square && !left.includes(figure))) continue;
    const [nearest] = left
      .filter((figure) => isAlike(piece, figure.piece) && after.get(figure.id)?.change === "taken")
      .sort((one, other) => distance(one.square, square) - distance(other.square, square));
    const id = nearest?.id ?? ++lastId;
    after.set(id, { id, square, piece, change: nearest && "moved" });
  }
  return [...after.values()];
}
