import { Icon } from "../../kit/ui/icon";
import { verdicts } from "../analysis/notation";
import type { Verdict } from "../coach/remarks";

/** PGN's numbers for the verdicts that it has a glyph for. */
export const nags: Partial<Record<Verdict, number>> = { inaccuracy: 6, mistake: 2, blunder: 4 };

/** A verdict's usual sign, in its colour. Whoever shows it must also say it in words. */
export function Glyph({ verdict }: { verdict: Verdict | null | undefined }) {
  const glyph =
    verdict === "book" ? <Icon name="book" /> : verdict && verdicts.get(nags[verdict] ?? 0);
  return glyph ? (
    <b class={`chess-glyph ${verdict}`} aria-hidden="true">
      {glyph}
    </b>
  ) : null;
}
