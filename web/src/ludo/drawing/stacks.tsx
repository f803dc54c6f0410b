// The pieces at rest. One colour on a square makes a pile with its number; colours stand apart.
import { Counter } from "../../kit/ui/token";
import {
  base,
  type Colour,
  colours,
  countOn,
  home,
  lastTrackSquare,
  type Position,
} from "../shapes";
import { at, type Layout, type Spot } from "./layout";
import { Label } from "./marks";

interface Stack {
  colour: Colour;
  place: number;
  count: number;
  spot: Spot;
}

/** Where each of two, three or four colours stands on a square that they share. */
const apart = [
  { x: -0.21, y: -0.19 },
  { x: 0.21, y: 0.21 },
  { x: 0.23, y: -0.23 },
  { x: -0.23, y: 0.23 },
];

export function stacksOf(layout: Layout, { pieces, retired }: Position): Stack[] {
  const stacks = colours
    .filter((colour) => !retired?.includes(colour))
    .flatMap((colour) =>
      [...new Set(pieces[colour])].flatMap((place) => {
        const count = countOn(pieces, colour, place);
        const piles = place === base || place === home ? Array<number>(count).fill(1) : [count];
        return piles.map((pile, index) => ({
          colour,
          place,
          count: pile,
          spot: layout.spot(colour, place, index),
        }));
      }),
    );
  return stacks.map((stack) => {
    const { x, y } = stack.spot;
    const sharing = stacks.filter(({ spot }) => spot.x === x && spot.y === y);
    const shift = sharing.length > 1 && apart[sharing.indexOf(stack)];
    if (!shift) return stack;
    const radius = sharing.length === 2 ? 0.32 : 0.27;
    return { ...stack, spot: { x: x + shift.x, y: y + shift.y, radius } };
  });
}

export function Tally({ count, radius }: { count: number; radius: number }) {
  return (
    <g class="ludo-count" transform={at({ x: radius * 0.8, y: radius * 0.72 })}>
      <circle r="0.25" />
      <Label text={count} size={0.42} />
    </g>
  );
}

export function Pile({ colour, count, spot }: { colour: Colour; count: number; spot: Spot }) {
  const rise = spot.radius * (count > 2 ? 0.24 : 0.34);
  const levels = Array.from({ length: count }, (_, level) => ((count - 1) * 0.4 - level) * rise);
  return (
    <g transform={at(spot)}>
      {levels.map((y) => (
        <Counter key={y} colour={colour} y={y} radius={spot.radius} />
      ))}
      {count > 1 && <Tally count={count} radius={spot.radius} />}
    </g>
  );
}

export function Wall({ colour }: { colour: Colour }) {
  return (
    <rect class={`ludo-wall colour-${colour}`} x="-0.5" y="-0.5" width="1" height="1" rx="0.1" />
  );
}

export function Stacks(props: { layout: Layout; position: Position; blocks: boolean }) {
  const { layout, position, blocks } = props;
  // From the top down, so that a tall pile stands in front of the square behind it.
  const stacks = stacksOf(layout, position).sort((a, b) => a.spot.y - b.spot.y);
  const walls = stacks.filter(
    ({ count, place }) => blocks && count > 1 && place <= lastTrackSquare,
  );
  return (
    <g>
      {walls.map(({ colour, place }) => (
        <g key={`${colour}${place}`} transform={at(layout.spot(colour, place))}>
          <Wall colour={colour} />
        </g>
      ))}
      {stacks.map((stack) => (
        <g key={at(stack.spot)} data-piece={`${stack.colour} ${stack.place}`}>
          <Pile {...stack} />
        </g>
      ))}
    </g>
  );
}
