// Reads the server's list of legal moves as squares to tap.
import { kindOf, type Placement, type Square } from "../placement";

interface Castling {
  side: "king" | "queen";
  king: Square;
  rook_from: Square;
  rook: Square;
}

/** The part of the referee's reply that says what may be played. */
export interface Moves {
  legal: string[];
  legal_san: Record<string, string>;
  castling: Record<string, Castling>;
}

export const fromOf = (uci: string): Square => uci.slice(0, 2);
export const toOf = (uci: string): Square => uci.slice(2, 4);
export const endsOf = (uci: string | null | undefined): Square[] =>
  uci ? [fromOf(uci), toOf(uci)] : [];

/** Each square that a piece may be sent to, with the move that this means, less any promotion. */
export function destinations(moves: Moves | null, from: Square | null): Map<Square, string> {
  const found = new Map<Square, string>();
  for (const uci of moves?.legal ?? []) {
    if (fromOf(uci) === from) found.set(toOf(uci), uci.slice(0, 4));
  }
  // Castling answers to its rook and to the king's last square, unless that means a plain move.
  for (const [uci, castling] of Object.entries(moves?.castling ?? {})) {
    if (fromOf(uci) !== from) continue;
    for (const square of [castling.rook_from, castling.king]) {
      if (square !== from && !found.has(square)) found.set(square, uci);
    }
  }
  return found;
}

/** Whether to ask for a piece. With no list of moves, as for a premove, any pawn that reaches the end does. */
export function promotes(moves: Moves | null, placement: Placement, uci: string): boolean {
  if (moves) return moves.legal.includes(`${uci}q`);
  const piece = placement.get(fromOf(uci));
  const ranks = uci.charAt(1) + uci.charAt(3);
  return piece?.kind === "pawn" && ranks === (piece.colour === "white" ? "78" : "21");
}

/** The board to show between a tap and the server's answer. */
export function foresee(placement: Placement, uci: string, castling?: Castling): Placement {
  const piece = placement.get(fromOf(uci));
  if (!piece) return placement;
  const after = new Map(placement);
  after.delete(fromOf(uci));
  const passed = uci.charAt(2) + uci.charAt(1);
  if (piece.kind === "pawn" && !placement.has(toOf(uci))) after.delete(passed);
  if (castling) {
    after.delete(castling.rook_from);
    after.set(castling.rook, { ...piece, kind: "rook" });
  }
  after.set(castling?.king ?? toOf(uci), { ...piece, kind: kindOf(uci.charAt(4)) ?? piece.kind });
  return after;
}
