// A small diagram: a few squares in a row, with pieces, arrows and dice.

import { Tile } from "../drawing/drawing";
import { Gate } from "../drawing/gate";
import { at, onSquare } from "../drawing/layout";
import { type Mark, MarkShape } from "../drawing/marks";
import { Burst, DiceSign, IconSign, Leap, NoEntry } from "../drawing/signs";
import { Huddle, Wall } from "../drawing/stacks";
import type { Colour } from "../shapes";

export interface Square {
  ground?: "base" | "lane" | "home";
  mark?: Mark | undefined;
  piece?: Colour;
  count?: number;
  wall?: boolean;
  sign?: "captured" | "barred" | "gate" | undefined;
}

export interface Diagram {
  dice: readonly number[];
  /** By their number, from 0 to 5. The rest are bare. */
  squares: Readonly<Record<number, Square>>;
  arrows: readonly (readonly [from: number, to: number])[];
  /** Shown in place of the squares. */
  again?: boolean;
}

const length = 6;

function Ground({ ground, mark }: Square) {
  if (ground === "base") return <circle class="ludo-socket" r="0.48" />;
  if (ground === "home") return <path class="ludo-coloured" d="M-.47-.55L.55 0-.47.55z" />;
  return <Tile class={ground ? "ludo-lane" : `ludo-tile ${mark ?? ""}`} />;
}

function Cell(square: Square) {
  const { mark, piece, count = 1, wall, sign } = square;
  const spot = mark ? { x: 0.3, y: 0.2, radius: 0.28 } : { x: 0, y: 0.1, radius: onSquare - 0.08 };
  return (
    <>
      <Ground {...square} />
      {mark && <MarkShape mark={mark} />}
      {piece && wall && <Wall colour={piece} />}
      {piece && <Huddle colour={piece} count={count} spot={spot} />}
      {sign === "gate" && <Gate />}
      {sign === "captured" && <Burst />}
      {sign === "barred" && <NoEntry x={-0.35} y={-0.35} />}
    </>
  );
}

export function Strip({ dice, squares, arrows, again }: Diagram) {
  return (
    <svg class="ludo-strip colour-red" viewBox="-0.6 -1.3 9 2.2" aria-hidden="true">
      <rect class="ludo-strip-ground" x="-0.6" y="-1.3" width="9" height="2.2" rx="0.3" />
      {again ? (
        <>
          <g transform="translate(2.6 -.2)">
            <DiceSign faces={dice} size={1.2} />
          </g>
          <g transform="translate(5.4 -.2)">
            <IconSign name="rematch" size={1.3} />
          </g>
        </>
      ) : (
        <g transform="translate(.65 0)">
          <DiceSign faces={dice} size={1.05} />
        </g>
      )}
      <g transform="translate(2.6 0)">
        {Array.from({ length: again ? 0 : length }, (_, x) => (
          <g key={x} transform={at({ x, y: 0 })}>
            <Cell {...squares[x]} />
          </g>
        ))}
        {arrows.map(([from, to]) => (
          <Leap
            key={`${from} ${to}`}
            from={{ x: from, y: -0.58 }}
            to={{ x: to, y: -0.58 }}
            bow={to > from ? 0.45 : -0.3}
            short={0.18}
          />
        ))}
      </g>
    </svg>
  );
}
