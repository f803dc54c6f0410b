import type { Rules } from "./api";
import { drawingOf } from "./piece-image";
import type { Kind } from "./placement";

/** What stands on a corner of the board, by row: the rule that sets these rules apart picks it. */
function sceneOf(rules: Rules): (Kind | null)[] {
  if (rules.chess960) return ["bishop", "rook", "knight", "queen"];
  if (rules.touch_move || rules.draws === "claim") return [null, "king", "king", null];
  return rules.en_passant ? [null, "knight", "queen", null] : [null, null, "pawn", "pawn"];
}

export function RulesPicture({ rules }: { rules: Rules }) {
  return (
    <svg class="chess-thumbnail" viewBox="0 0 80 80" aria-hidden="true">
      <rect width="80" height="80" />
      <path d="M40 20h40M0 60h40" stroke-width="40" />
      {sceneOf(rules).map(
        (kind, index) =>
          kind && (
            <use
              key={index}
              href={drawingOf({ kind, colour: index < 2 ? "black" : "white" })}
              x={(index % 2) * 40}
              y={index < 2 ? 0 : 40}
            />
          ),
      )}
    </svg>
  );
}
