// A standing pawn, with its colour's shape on its head.
import "./pieces.css";
import { type Colour, emblems } from "./token";

const outline =
  "M-.92.55A.92.4 0 0 0 .92.55V.36C.92.08.42.02.3-.42C.64-.44.64-.68.38-.7A.72.72 0 1 0-.38-.7C-.64-.68-.64-.44-.3-.42C-.42.02-.92.08-.92.36z";
const shade =
  "M-.92.55A.92.4 0 0 0 .92.55V.36C.92.08.42.02.3-.42H-.3L-.33-.3Q0-.26.12-.28C.2.14.55.2.55.42Q.3.7-.2.69T-.92.4zM.45-1.87A.72.72 0 0 1-.56-.86A.78.78 0 0 0 .45-1.87";
const shine = "M-.52-1.52A.56.56 0 0 1-.2-1.84M-.2-.1Q-.32.16-.58.3";

/** How far above its place a pawn's middle and top are, in radii of its foot. */
export const pawnHeight = { middle: 0.55, top: 2.05 };

interface PawnProps {
  colour: Colour;
  x?: number;
  y?: number;
  /** Of its foot. */
  radius?: number;
  /** How far it is above its shadow. */
  lift?: number | undefined;
  /** In degrees, as it tumbles through the air. */
  spin?: number | undefined;
}

/** For a board's own SVG. It stands on x and y. */
export function Pawn({ colour, x = 0, y = 0, radius = 1, lift, spin = 0 }: PawnProps) {
  const inAir = lift ? `translate(0 ${-lift / radius}) rotate(${spin} 0 -.5)` : undefined;
  return (
    <g class={`pawn colour-${colour}`} transform={`translate(${x} ${y}) scale(${radius})`}>
      <ellipse class="pawn-shadow" cx="0.16" cy="0.7" rx="1.08" ry="0.5" />
      <g class="pawn-figure" transform={inAir}>
        <path class="pawn-edge" d={outline} />
        <path class="pawn-body" d={outline} />
        <path class="pawn-shade" d={shade} />
        <path class="pawn-shine" d={shine} />
        <path class="pawn-emblem" d={emblems[colour]} transform="translate(0 -1.29) scale(.4)" />
      </g>
    </g>
  );
}
