// Where the pieces stand, read from and written to a FEN. Nothing here knows how they move.

export type Colour = "white" | "black";
export type Kind = "king" | "queen" | "rook" | "bishop" | "knight" | "pawn";
export type Square = string;

export interface Piece {
  colour: Colour;
  kind: Kind;
}

export type Placement = ReadonlyMap<Square, Piece>;

export const colours: readonly Colour[] = ["white", "black"];
export const kinds: readonly Kind[] = ["king", "queen", "rook", "bishop", "knight", "pawn"];
export const files = [..."abcdefgh"];
export const openingFen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

export const letters: Record<Kind, string> = {
  king: "k",
  queen: "q",
  rook: "r",
  bishop: "b",
  knight: "n",
  pawn: "p",
};

export const kindOf = (letter: string): Kind | undefined =>
  kinds.find((kind) => letters[kind] === letter.toLowerCase());

export const opposite = (colour: Colour): Colour => (colour === "white" ? "black" : "white");

/** The square in this column and row of the board, counted from its top left. */
export function squareAt(column: number, row: number, bottom: Colour): Square | null {
  if (column < 0 || column > 7 || row < 0 || row > 7) return null;
  return bottom === "white" ? `${files[column]}${8 - row}` : `${files[7 - column]}${row + 1}`;
}

export function placeOf(square: Square, bottom: Colour): { column: number; row: number } {
  const file = files.indexOf(square.charAt(0));
  const rank = Number(square.charAt(1)) - 1;
  return bottom === "white" ? { column: file, row: 7 - rank } : { column: 7 - file, row: rank };
}

export const fields = (fen: string): string[] => fen.trim().split(/\s+/);

export function readPlacement(fen: string): Placement {
  const placement = new Map<Square, Piece>();
  for (const [row, text] of (fields(fen)[0] ?? "").split("/").entries()) {
    const cells = [...text.replace(/\d/g, (gap) => "-".repeat(Number(gap)))];
    for (const [column, letter] of cells.entries()) {
      const kind = kindOf(letter);
      const square = squareAt(column, row, "white");
      if (!kind || !square) continue;
      placement.set(square, { kind, colour: letter === letters[kind] ? "black" : "white" });
    }
  }
  return placement;
}

function fenLetter(piece: Piece | undefined): string {
  if (!piece) return "-";
  return piece.colour === "white" ? letters[piece.kind].toUpperCase() : letters[piece.kind];
}

export function writePlacement(placement: Placement): string {
  return [8, 7, 6, 5, 4, 3, 2, 1]
    .map((rank) => files.map((file) => fenLetter(placement.get(file + rank))).join(""))
    .join("/")
    .replace(/-+/g, (gap) => String(gap.length));
}

export const sideToMove = (fen: string): Colour => (fields(fen)[1] === "b" ? "black" : "white");

export const moveNumber = (fen: string): number => Number(fields(fen)[5]) || 1;

export function squaresOf(placement: Placement, colour: Colour, kind: Kind): Square[] {
  return [...placement]
    .filter(([, piece]) => piece.colour === colour && piece.kind === kind)
    .map(([square]) => square)
    .sort();
}

const points: Record<Kind, number> = { king: 0, queen: 9, rook: 5, bishop: 3, knight: 3, pawn: 1 };

/** How many points this side is ahead by. Counted from the board, so that promotions count. */
export function lead(placement: Placement, colour: Colour): number {
  let total = 0;
  for (const piece of placement.values()) {
    total += piece.colour === colour ? points[piece.kind] : -points[piece.kind];
  }
  return total;
}
