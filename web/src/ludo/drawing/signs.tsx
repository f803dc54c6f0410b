// Signs that say without words what stands in the way, and what is wanted.
import "./signs.css";
import type { ComponentChildren } from "preact";
import { Die } from "../../kit/ui/die";
import { Icon, type IconName } from "../../kit/ui/icon";
import { at, distance, type Point } from "./layout";

/** Fits one of the page's own small pictures into a board. */
function Inset(props: { size: number; x?: number; children: ComponentChildren }) {
  const { size, x = 0 } = props;
  return (
    <svg
      class="ludo-inset"
      x={x - size / 2}
      y={-size / 2}
      width={size}
      height={size}
      viewBox="0 0 24 24"
      aria-hidden="true"
    >
      {props.children}
    </svg>
  );
}

export function IconSign({ name, size }: { name: IconName; size: number }) {
  return (
    <Inset size={size}>
      <Icon name={name} />
    </Inset>
  );
}

export function DiceSign({ faces, size }: { faces: readonly number[]; size: number }) {
  return (
    <>
      {faces.map((face, index) => (
        <Inset key={index} size={size} x={(index - (faces.length - 1) / 2) * size * 1.08}>
          <Die face={face} />
        </Inset>
      ))}
    </>
  );
}

export function NoEntry({ x, y }: Point) {
  return (
    <g class="ludo-no-entry" transform={at({ x, y })}>
      <circle r="0.3" />
      <path d="M-.17 0H.17" />
    </g>
  );
}

export function Burst() {
  return (
    <g class="ludo-burst">
      {[0, 45, 90, 135, 180, 225, 270, 315].map((angle) => (
        <path key={angle} d="M0 .6V.8" transform={`rotate(${angle})`} />
      ))}
    </g>
  );
}

/** An arrow that bows to its left, and stops `short` of each end. */
export function Leap(props: { from: Point; to: Point; bow?: number; short?: number }) {
  const { from, to, bow = 0.8, short = 0.5 } = props;
  const length = distance(from, to);
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const slope = Math.atan2(2 * bow, length / 2);
  const [dx, dy] = [short * Math.cos(slope), short * Math.sin(slope)];
  const tip = at({ x: length - dx, y: -dy });
  return (
    <g class="ludo-leap" transform={`${at(from)} rotate(${angle})`}>
      <path d={`M${dx} ${-dy}Q${length / 2} ${-2 * bow} ${length - dx} ${-dy}`} />
      <path d="M-.2-.15L0 0-.2.15" transform={`${tip} rotate(${(slope * 180) / Math.PI})`} />
    </g>
  );
}
