// The parts that every game's small pictures of lessons are made of.
import "./sketch.css";
import type { ComponentChildren } from "preact";
import { Die } from "./die";

type At = { x: number; y: number };

/** A square picture, `size` units each way. */
export function Sketch({ size, children }: { size: number; children: ComponentChildren }) {
  return (
    <svg class="sketch" viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
      {children}
    </svg>
  );
}

const star = "M0-1l.3.65.7.08-.52.48.14.7L0 .56-.62.91-.48.21-1-.27l.7-.08z";

export function SketchStar({ x, y, radius }: At & { radius: number }) {
  return <path class="sketch-star" d={star} transform={`translate(${x} ${y}) scale(${radius})`} />;
}

/** For a picture whose squares are one unit wide. It starts and stops short of both points. */
export function SketchArrow({ from, to, bad = false }: { from: At; to: At; bad?: boolean }) {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const tip = Math.hypot(across, down) - 0.22;
  const angle = (Math.atan2(down, across) * 180) / Math.PI;
  return (
    <path
      class={bad ? "sketch-arrow bad" : "sketch-arrow"}
      d={`M.34-.08H${tip - 0.3}V-.22L${tip} 0L${tip - 0.3} .22V.08H.34z`}
      transform={`translate(${from.x} ${from.y}) rotate(${angle})`}
    />
  );
}

export function SketchDie(props: At & { face: number; size: number; tilt?: number }) {
  const { x, y, face, size, tilt = -10 } = props;
  return (
    <g transform={`translate(${x} ${y}) rotate(${tilt}) scale(${size / 48}) translate(-24 -24)`}>
      <svg width="48" height="48" aria-hidden="true">
        <Die face={face} />
      </svg>
    </g>
  );
}
