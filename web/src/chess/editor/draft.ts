// The position being set up. It is kept as the text of a FEN, which need not be a legal one.
import { personal } from "../../kit/household/kept";
import { type Colour, fields, openingFen, readPlacement, squaresOf } from "../placement";

export const draft = personal("chess-editor", { fen: openingFen, chess960: false });

type Wing = "king" | "queen";

export function fieldsOf(fen: string) {
  const [pieces = "", turn = "w", castling = "-", passant = "-", clock = "0", move = "1"] =
    fields(fen);
  return { pieces, turn, castling, passant, clock, move };
}

export function withFields(fen: string, change: Partial<ReturnType<typeof fieldsOf>>): string {
  const { pieces, turn, castling, passant, clock, move } = { ...fieldsOf(fen), ...change };
  return [pieces || "8/8/8/8/8/8/8/8", turn, castling || "-", passant, clock, move].join(" ");
}

/** The letter that grants this castling, which in Chess960 may be a rook's file. */
function castlingLetter(fen: string, colour: Colour, wing: Wing): string | undefined {
  const kingsFile = squaresOf(readPlacement(fen), colour, "king")[0]?.charAt(0) ?? "e";
  const letters = fieldsOf(fen).castling.match(colour === "white" ? /[KQA-H]/g : /[kqa-h]/g);
  return letters?.find((letter) => {
    const file = letter.toLowerCase();
    const kingside = file === "k" || (file !== "q" && file > kingsFile);
    return kingside === (wing === "king");
  });
}

export const mayCastle = (fen: string, colour: Colour, wing: Wing): boolean =>
  castlingLetter(fen, colour, wing) !== undefined;

export const castlings = [
  ["white", "king", "K"],
  ["white", "queen", "Q"],
  ["black", "king", "k"],
  ["black", "queen", "q"],
] as const;

/** Grants or withdraws the castling that has this usual letter. */
export function withCastling(fen: string, letter: string, granted: boolean): string {
  const letters = castlings.map(([colour, wing, usual]) => {
    if (usual !== letter) return castlingLetter(fen, colour, wing) ?? "";
    return granted ? usual : "";
  });
  return withFields(fen, { castling: letters.join("") });
}
