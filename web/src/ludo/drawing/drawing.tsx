// The board itself, with whatever is laid on it as children.
import "./shades.css";
import "./drawing.css";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { emblems } from "../../kit/ui/token";
import { base, type Colour, colours, type Position, type Rules } from "../shapes";
import { at, type Layout, side, trackLength } from "./layout";
import { MarkShape, markOn } from "./marks";

const petals = Array.from({ length: 16 }, (_, index) => index * 22.5);

export function Tile({ class: kind }: { class: string }) {
  return <rect class={kind} x="-0.47" y="-0.47" width="0.94" height="0.94" rx="0.12" />;
}

function Yard({ layout, colour }: { layout: Layout; colour: Colour }) {
  return (
    <>
      <g transform={at(layout.yard(colour))}>
        <rect class="ludo-yard" x="-2.95" y="-2.95" width="5.9" height="5.9" rx="0.3" />
        <rect class="ludo-inlay" x="-2.75" y="-2.75" width="5.5" height="5.5" rx="0.16" />
        {[45, 135, 225, 315].map((angle) => (
          <g key={angle} transform={`rotate(${angle}) translate(0 3.15) rotate(${-angle})`}>
            <path class="ludo-yard-emblem" d={emblems[colour]} transform="scale(.3)" />
          </g>
        ))}
        <circle class="ludo-well" r="2.5" />
        {petals.map((angle) => (
          <path
            key={angle}
            class="ludo-petal"
            d="M0 .2Q.42 1.6 0 2.3Q-.42 1.6 0 .2"
            transform={`rotate(${angle})`}
          />
        ))}
        <circle class="ludo-hub" r="0.2" />
      </g>
      {[0, 1, 2, 3].map((index) => (
        <circle
          key={index}
          class="ludo-socket"
          r="0.72"
          transform={at(layout.spot(colour, base, index))}
        />
      ))}
    </>
  );
}

/** A colour's way in and its way home, drawn for the bottom left and turned. */
function Lane({ corner }: { corner: number }) {
  return (
    <g transform={`rotate(${corner * 90})`}>
      {[6, 5, 4, 3, 2].map((y) => (
        <g key={y} transform={at({ x: 0, y })}>
          <Tile class="ludo-lane" />
          <path class="ludo-chevron" d="M-.2.1L0-.1.2.1" />
        </g>
      ))}
      <path class="ludo-home" d="M0 0L1.47 1.47H-1.47z" />
      <path class="ludo-way-in" d="M-.2 6.53H.2L0 6.34z" />
      <path class="ludo-way" d="M-1 5.22V4.8M-1.17 4.96L-1 4.78-.83 4.96" />
    </g>
  );
}

function Track({ layout, marks }: { layout: Layout; marks: Rules["board"] }) {
  return Array.from({ length: trackLength }, (_, number) => {
    const starter = colours.find((colour) => layout.corner(colour) * 13 === number);
    const mark = markOn(marks, number);
    return (
      <g
        key={number}
        class={starter && `ludo-start colour-${starter}`}
        transform={at(layout.square(number))}
      >
        <Tile class={starter ? "ludo-coloured" : `ludo-tile ${mark ?? ""}`} />
        {mark && <MarkShape mark={mark} />}
      </g>
    );
  });
}

interface BoardDrawingProps {
  layout: Layout;
  marks: Rules["board"];
  /** Tells which colours are in the game; left out, all are. */
  position?: Position;
  onClick?: JSX.MouseEventHandler<SVGSVGElement>;
  children?: ComponentChildren;
}

export function BoardDrawing({ layout, marks, position, onClick, children }: BoardDrawingProps) {
  const absent = colours.filter(
    (colour) => position && (!position.pieces[colour] || position.retired?.includes(colour)),
  );
  // The same nodes are handed back for every frame of an animation, so nothing is compared.
  const printed = useMemo(
    () => (
      <g>
        <rect class="ludo-ground" x={-side / 2} y={-side / 2} width={side} height={side} rx="0.3" />
        <Track layout={layout} marks={marks} />
        {colours.map((colour) => (
          <g
            key={colour}
            class={`colour-${colour} ${absent.includes(colour) ? "ludo-absent" : ""}`}
          >
            <Yard layout={layout} colour={colour} />
            <Lane corner={layout.corner(colour)} />
          </g>
        ))}
        <circle class="ludo-hub" r="0.17" />
      </g>
    ),
    [layout.nearest, marks, absent.join()],
  );
  const viewBox = `${-side / 2} ${-side / 2} ${side} ${side}`;
  return (
    <div class="ludo-drawing layers">
      <svg viewBox={viewBox} aria-hidden="true">
        {printed}
      </svg>
      <svg viewBox={viewBox} aria-hidden="true" data-repeats onClick={onClick}>
        {children}
      </svg>
    </div>
  );
}
