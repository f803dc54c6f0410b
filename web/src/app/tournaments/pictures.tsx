// The cup, and a small drawing of each kind of tournament.
import "./parts.css";
import { playerColours } from "../../kit/ui/token";
import type { Kind } from "./tournament";

export function Cup() {
  return (
    <svg class="cup-drawing" viewBox="0 0 64 64" aria-hidden="true">
      <path class="cup-handles" d="M17 13H7c0 11 5 16 13 17M47 13h10c0 11-5 16-13 17" />
      <path d="M28 38h8v7l6 5H22l6-5z" />
      <path d="M15 6h34v14c0 12-7 20-17 20s-17-8-17-20z" />
      <path class="cup-plinth" d="M18 50h28v9H18z" />
      <path
        class="cup-star"
        d="M32 13l2.6 5.4 5.9.8-4.3 4.1 1 5.9-5.2-2.8-5.2 2.8 1-5.9-4.3-4.1 5.9-.8z"
      />
    </svg>
  );
}

/** Its lines, and where its counters stand. */
const drawings: Record<Kind, readonly [string, string]> = {
  all_play_all: [
    "M24 7l17 12-6 21H13L7 19zM24 7l11 33L7 19h34L13 40z",
    "24,7 41,19 35,40 13,40 7,19",
  ],
  swiss: ["M11 9h26M11 24h26M11 39h26", "11,9 37,9 11,24 37,24 11,39 37,39"],
  knockout: ["M7 6h13v12H7M7 30h13v12H7M20 12h11v24H20M31 24h10", "7,6 7,18 7,30 7,42 41,24"],
  winner_stays_on: [
    "M17 12l-1-8 4.5 3L24 2l3.5 5L32 4l-1 8zM24 21L9 40h30",
    "24,20 9,40 24,40 39,40",
  ],
};

export function KindPicture({ kind }: { kind: Kind }) {
  const [lines, counters] = drawings[kind];
  return (
    <svg class="cup-kind-picture" viewBox="0 0 48 48" aria-hidden="true">
      <path d={lines} />
      {counters.split(" ").map((spot, index) => {
        const [x, y] = spot.split(",");
        return <circle key={spot} class={`colour-${playerColours[index]}`} cx={x} cy={y} r="5" />;
      })}
    </svg>
  );
}
