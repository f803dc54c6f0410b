// The board itself, with whatever is laid on it as children.
import "./shades.css";
import "./drawing.css";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { emblems } from "../../kit/ui/token";
import { base, type Colour, type Position, type Rules } from "../shapes";
import { armLength } from "../track";
import { at, type Layout, type Point, turned } from "./layout";
import { MarkShape, markOn } from "./marks";

/** Petals about the origin, as one path that reaches 1. */
function rosette(petals: number): string {
  return Array.from({ length: petals }, (_, petal) => {
    const [root, left, tip, right] = [
      { x: 0, y: 0.08 },
      { x: 2.9 / petals, y: 0.7 },
      { x: 0, y: 1 },
      { x: -2.9 / petals, y: 0.7 },
    ].map((point) => Object.values(turned(point, (petal * 360) / petals)).join(" "));
    return `M${root}Q${left} ${tip}Q${right} ${root}`;
  }).join("");
}

const flower = rosette(16);
const stud = rosette(8);

export function Tile({ class: kind, transform }: { class: string; transform?: string }) {
  const shape = { x: -0.47, y: -0.47, width: 0.94, height: 0.94, rx: 0.12 };
  return <rect class={kind} transform={transform} {...shape} />;
}

/** The corners of a base that lies straight down, which have room for its colour's shape. */
function emblemPlaces({ isSquare, track, well, wellAt }: Layout): Point[] {
  if (isSquare) {
    const corners = [0, 90, 180, 270].map((angle) => turned({ x: 0, y: 3.15 }, angle));
    return corners.map(({ x, y }) => ({ x, y: y + wellAt }));
  }
  const [x, y] = track.arms === 5 ? [2.4, 0.95] : [2.05, 0.9];
  return [
    { x: 0, y: wellAt - well - (track.arms === 5 ? 0.48 : 0.6) },
    { x, y: wellAt + y },
    { x: -x, y: wellAt + y },
  ];
}

function Yard({ layout, colour }: { layout: Layout; colour: Colour }) {
  const angle = layout.yardAngle(colour);
  return (
    <>
      <g transform={`rotate(${angle})`}>
        <path class="ludo-yard" d={layout.yardOutline(0.25)} />
        <path class="ludo-inlay" d={layout.yardOutline(layout.isSquare ? 0.25 : 0.2)} />
      </g>
      {emblemPlaces(layout).map((place, index) => (
        <path
          key={index}
          class="ludo-yard-emblem"
          d={emblems[colour]}
          transform={`${at(turned(place, angle))} scale(${layout.isSquare ? 0.3 : 0.26})`}
        />
      ))}
      <g transform={`${at(layout.yard(colour))} scale(${layout.well})`}>
        <circle class="ludo-well" r="1" />
        <path class="ludo-petals" d={flower} transform="scale(.92)" />
        <circle class="ludo-boss" r="0.08" />
      </g>
      {[0, 1, 2, 3].map((index) => {
        const { x, y, radius } = layout.spot(colour, base, index);
        return (
          <circle key={index} class="ludo-socket" cx={x} cy={y + radius / 2} r={radius * 1.14} />
        );
      })}
    </>
  );
}

/** A colour's way in and its way home, drawn pointing straight down and turned. */
function Lane({ layout, colour }: { layout: Layout; colour: Colour }) {
  const rows = [1, 2, 3, 4, 5].map((row) => layout.row(row));
  return (
    <g transform={`rotate(${layout.armAngle(layout.arm(colour))})`}>
      {rows.map((y) => (
        <Tile key={y} class="ludo-lane" transform={at({ x: 0, y })} />
      ))}
      <path class="ludo-chevron" d={rows.map((y) => `M-.2 ${y + 0.1}l.2-.2.2.2`).join("")} />
      <path class="ludo-home" d={`M0 0L1.47 ${layout.hub - 0.03}H-1.47z`} />
      <path class="ludo-way" d={`M-1 ${layout.row(4) + 0.22}v-.42m-.17.16l.17-.18.17.18`} />
    </g>
  );
}

function Ring({ layout, marks }: { layout: Layout; marks: Rules["board"] }) {
  return Array.from({ length: layout.track.ring }, (_, number) => {
    const starter = layout.track.colours.find((one) => layout.arm(one) * armLength === number);
    const mark = markOn(marks, number);
    const square = layout.square(number);
    const tile = (
      <Tile
        key={number}
        class={starter ? "ludo-coloured" : `ludo-tile ${mark ?? ""}`}
        transform={`${at(square)} rotate(${square.angle})`}
      />
    );
    if (!starter && !mark) return tile;
    return (
      <g key={number} class={starter && `ludo-start colour-${starter}`}>
        {tile}
        <g transform={at(square)}>{mark && <MarkShape mark={mark} />}</g>
      </g>
    );
  });
}

/** A round board is inlaid in its frame, with a brass rim and a brass flower in each corner. */
function Ground({ layout: { isSquare, reach } }: { layout: Layout }) {
  const side = 2 * reach;
  if (isSquare)
    return <rect class="ludo-ground" x={-reach} y={-reach} width={side} height={side} rx="0.3" />;
  return (
    <>
      {[45, 135, 225, 315].map((angle) => (
        <g key={angle} transform={`rotate(${angle}) translate(0 ${reach * 1.2}) scale(1.05)`}>
          <path class="ludo-stud" d={stud} />
          <circle class="ludo-boss" r="0.16" />
        </g>
      ))}
      <circle class="ludo-rim-shadow" r={reach + 0.2} />
      <circle class="ludo-ground ludo-rim" r={reach + 0.08} />
    </>
  );
}

interface BoardDrawingProps {
  layout: Layout;
  marks: Rules["board"];
  /** Tells which colours are in the game; left out, all are. */
  position?: Position;
  /** Handlers for the layer that holds the children. */
  events?: JSX.DOMAttributes<SVGSVGElement>;
  children?: ComponentChildren;
}

export function BoardDrawing({ layout, marks, position, events, children }: BoardDrawingProps) {
  const { colours, arms } = layout.track;
  const absent = colours.filter(
    (colour) => position && (!position.pieces[colour] || position.retired?.includes(colour)),
  );
  // The same nodes are handed back at every step, so nothing is compared.
  const printed = useMemo(
    () => (
      <g>
        <Ground layout={layout} />
        <Ring layout={layout} marks={marks} />
        {colours.map((colour) => (
          <g
            key={colour}
            class={`colour-${colour} ${absent.includes(colour) ? "ludo-absent" : ""}`}
          >
            <Yard layout={layout} colour={colour} />
            <Lane layout={layout} colour={colour} />
          </g>
        ))}
        <circle class="ludo-boss" r={layout.hub * 0.12} />
      </g>
    ),
    [layout.nearest, arms, marks, absent.join()],
  );
  const half = layout.isSquare ? layout.reach : layout.reach + 0.08;
  const viewBox = `${-half} ${-half} ${2 * half} ${2 * half}`;
  return (
    <div class="ludo-drawing layers">
      <svg viewBox={viewBox} aria-hidden="true">
        {printed}
      </svg>
      <svg viewBox={viewBox} aria-hidden="true" data-repeats {...events}>
        {children}
      </svg>
    </div>
  );
}
