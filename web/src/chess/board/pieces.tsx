import { useRef } from "preact/hooks";
import { PieceImage } from "../piece-image";
import { type Colour, type Placement, placeOf, type Square } from "../placement";
import { type Figure, rearranged } from "./figures";

interface Props {
  placement: Placement;
  bottom: Colour;
  /** How long the pieces take to reach a new position. */
  glideMs: number;
  /** The square whose piece is in the player's hand. */
  lifted: Square | null;
  /** Turns the far side's pieces towards a player who sits there. */
  facing: boolean;
}

/** Pieces glide by CSS transition, which keeps its pace while the page is busy with the move. */
export function Pieces({ placement, bottom, glideMs, lifted, facing }: Props) {
  const shown = useRef({ figures: [] as readonly Figure[], glideMs });
  const figures = rearranged(shown.current.figures, placement);
  if (figures !== shown.current.figures) shown.current = { figures, glideMs };
  return (
    <div key={bottom} class="chess-pieces" aria-hidden="true">
      {figures.map(({ id, square, piece, change }) => {
        const { column, row } = placeOf(square, bottom);
        const turned = facing && piece.colour !== bottom;
        const transitionDuration = `${change ? shown.current.glideMs : 0}ms`;
        return (
          <div
            key={id}
            class={[change, square === lifted && "lifted", turned && "turned"]
              .filter(Boolean)
              .join(" ")}
            data-piece={change === "taken" ? undefined : `${square} ${piece.colour} ${piece.kind}`}
            style={{ transform: `translate(${column * 100}%, ${row * 100}%)`, transitionDuration }}
          >
            <PieceImage piece={piece} />
          </div>
        );
      })}
    </div>
  );
}
