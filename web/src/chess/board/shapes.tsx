import { type Colour, placeOf, type Square } from "../placement";

export type Brush = "green" | "red" | "yellow" | "blue";

/** An arrow, or a ring if both its ends are one square. */
export interface Shape {
  from: Square;
  to: Square;
  brush: Brush;
  dashed?: boolean;
}

/** Drawing a shape again rubs it out; drawing it in another colour repaints it. */
export function toggled(shapes: readonly Shape[], shape: Shape): Shape[] {
  const old = shapes.find(({ from, to }) => from === shape.from && to === shape.to);
  const others = shapes.filter((other) => other !== old);
  return old?.brush === shape.brush ? others : [...others, shape];
}

function Drawn({ shape, bottom }: { shape: Shape; bottom: Colour }) {
  const from = placeOf(shape.from, bottom);
  const to = placeOf(shape.to, bottom);
  const [across, down] = [to.column - from.column, to.row - from.row];
  const tip = Math.hypot(across, down) - 0.12;
  const neck = tip - 0.42;
  const angle = (Math.atan2(down, across) * 180) / Math.PI;
  const figure =
    shape.from === shape.to ? (
      <circle r="0.45" />
    ) : (
      <>
        <line x1={neck + 0.01} x2="0.25" />
        <path d={`M${neck} -0.25L${tip} 0L${neck} 0.25Z`} />
      </>
    );
  return (
    <g
      class={shape.dashed ? `${shape.brush} dashed` : shape.brush}
      data-shape={shape.from + shape.to}
      transform={`translate(${from.column + 0.5} ${from.row + 0.5}) rotate(${angle})`}
    >
      <g class="edge">{figure}</g>
      {figure}
    </g>
  );
}

interface Props {
  shapes: readonly Shape[];
  /** A square that a piece was refused. */
  barred: Square | null;
  stars: readonly Square[];
  bottom: Colour;
}

const star = "M.5 .12l.12 .26 .28 .03-.21 .2 .06 .27-.25-.14-.25 .14 .06-.27-.21-.2 .28-.03z";

export function Shapes({ shapes, barred, stars, bottom }: Props) {
  const cross = barred ? placeOf(barred, bottom) : null;
  return (
    <svg class="chess-shapes" viewBox="0 0 8 8" aria-hidden="true">
      {stars.map((square) => {
        const { column, row } = placeOf(square, bottom);
        return (
          <path key={square} class="star" d={star} transform={`translate(${column} ${row})`} />
        );
      })}
      {shapes.map((shape, index) => (
        <Drawn key={index} shape={shape} bottom={bottom} />
      ))}
      {cross && (
        <g
          class="barred"
          data-barred={barred}
          transform={`translate(${cross.column} ${cross.row})`}
        >
          <circle cx="0.5" cy="0.5" r="0.24" />
          <path d="M0.4 0.4l0.2 0.2m0 -0.2l-0.2 0.2" />
        </g>
      )}
    </svg>
  );
}
