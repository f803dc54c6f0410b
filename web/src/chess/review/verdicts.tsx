import { Icon } from "../../kit/ui/icon";
import type { Verdict } from "../coach/remarks";

const signs: Partial<Record<Verdict, string>> = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** A verdict's usual sign, in its colour. Whoever shows it must also say it in words. */
export function Glyph({ verdict }: { verdict: Verdict | null | undefined }) {
  const glyph = verdict === "book" ? <Icon name="book" /> : verdict && signs[verdict];
  return glyph ? (
    <b class={`chess-glyph ${verdict}`} aria-hidden="true">
      {glyph}
    </b>
  ) : null;
}
