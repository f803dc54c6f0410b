import "./verdicts.css";
import { Icon, type IconName } from "../../kit/ui/icon";
import { toOf } from "../board/moves";
import type { Verdict } from "../coach/remarks";
import { type Colour, placeOf } from "../placement";

/** The coach's verdicts, and the marks that only an annotator gives. */
export type Grade = Verdict | "strong" | "brilliant" | "interesting";

const icons: Partial<Record<Grade, IconName>> = { book: "book", best: "star", good: "tick" };
const signs: Partial<Record<Grade, string>> = {
  strong: "!",
  brilliant: "!!",
  interesting: "!?",
  inaccuracy: "?!",
  mistake: "?",
  blunder: "??",
};

/** PGN's numeric glyphs, from $1. */
const byNag = ["strong", "mistake", "brilliant", "blunder", "interesting", "inaccuracy"] as const;

export const gradeOfNags = (nags: readonly number[] = []): Grade | undefined =>
  nags.flatMap((nag) => byNag[nag - 1] ?? [])[0];

/** A verdict's usual sign, in its colour. Whoever shows it must also say it in words. */
export function Glyph({ verdict }: { verdict: Grade | null | undefined }) {
  if (!verdict) return null;
  const icon = icons[verdict];
  return (
    <b class="chess-glyph" data-grade={verdict} aria-hidden="true">
      {icon ? <Icon name={icon} /> : signs[verdict]}
    </b>
  );
}

interface OnSquareProps {
  verdict: Grade | null | undefined;
  /** The move, in UCI. */
  move: string | undefined;
  bottom: Colour;
}

/** Laid over a board, on the corner of the square where the move ended. */
export function VerdictOnSquare({ verdict, move, bottom }: OnSquareProps) {
  if (!verdict || !move) return null;
  const { column, row } = placeOf(toOf(move), bottom);
  return (
    <div
      key={move}
      class="chess-graded"
      data-grade={verdict}
      data-verdict={`${toOf(move)} ${verdict}`}
      style={{ "--column": column, "--row": row }}
    >
      <Glyph verdict={verdict} />
    </div>
  );
}
