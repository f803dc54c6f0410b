// The marks on the track, each drawn to fit a square about the origin.
import type { Rules } from "../shapes";

export type Mark = "globe" | "star" | "safe";

const starPoints = Array.from({ length: 10 }, (_, index) => {
  const reach = index % 2 === 0 ? 0.38 : 0.17;
  const angle = (index * Math.PI) / 5;
  return `${(reach * Math.sin(angle)).toFixed(3)},${(0.03 - reach * Math.cos(angle)).toFixed(3)}`;
}).join(" ");

/** Each quarter of the board is marked alike, so `steps` may count from any start square. */
export function markOn(board: Rules["board"], steps: number): Mark | null {
  const inQuarter = steps % 13;
  if (board === "plain") return null;
  if (inQuarter === 0 || inQuarter === 8) return board === "safe-squares" ? "safe" : "globe";
  return board === "globes-stars" && (inQuarter === 5 || inQuarter === 11) ? "star" : null;
}

export function MarkShape({ mark }: { mark: Mark }) {
  if (mark !== "globe") return <polygon class={`ludo-${mark}`} points={starPoints} />;
  return (
    <g class="ludo-globe">
      <circle r="0.33" />
      <ellipse rx="0.15" ry="0.33" />
      <path d="M-.33 0H.33M-.27-.18Q0-.1.27-.18M-.27.18Q0 .1.27.18" />
    </g>
  );
}

/** SVG text is drawn large and scaled down, since browsers set a least size for type. */
export function Label({ text, size }: { text: string | number; size: number }) {
  return (
    <text class="ludo-label" transform={`scale(${size / 20})`} y="7">
      {text}
    </text>
  );
}
