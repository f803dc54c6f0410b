// What grows beside the path.
import type { VNode } from "preact";

const tree = (
  <>
    <path fill="#9a6636" d="M21 28h6v18h-6z" />
    <path fill="#5dae5a" d="M12 32a8 8 0 0 1-1-15a13 13 0 0 1 26 0a8 8 0 0 1-1 15z" />
    <path stroke="#e0483c" stroke-width="4" d="M17 22h0M27 13h0M32 24h0" />
  </>
);

const fir = (
  <>
    <path fill="#9a6636" d="M21 38h6v8h-6z" />
    <path fill="#2f8f62" d="M24 3l10 14h-5l9 11h-5l8 11H7l8-11h-5l9-11h-5z" />
  </>
);

const toadstool = (
  <>
    <path fill="#fff6e0" d="M20 34h8l2 12H18z" />
    <path fill="#e0483c" d="M9 35a15 15 0 0 1 30 0z" />
    <path stroke="#fff" stroke-width="4" d="M17 30h0M24 25h0M31 30h0" />
  </>
);

const flower = (
  <>
    <path fill="#5dae5a" d="M24 46V28M24 44c0-6 5-8 9-7c0 5-4 7-9 7z" />
    <path
      fill="#f7a8c4"
      d="M20 17a4.4 4.4 0 1 1 8 0a4.4 4.4 0 1 1 2.5 7a4.4 4.4 0 1 1-6.5 4.5a4.4 4.4 0 1 1-6.5-4.5a4.4 4.4 0 1 1 2.5-7z"
    />
    <circle fill="#ffc93f" cx="24" cy="22.5" r="3.2" />
  </>
);

const tower = (
  <>
    <path fill="#e0483c" d="M24 17V3l10 3.5L24 10" />
    <path fill="#ded6c6" d="M11 15h6v4h4v-4h6v4h4v-4h6v10l-3 3v18H14V28l-3-3z" />
    <path fill="#9a6636" d="M20 46v-7a4 4 0 0 1 8 0v7z" />
  </>
);

const groups: readonly (readonly VNode[])[] = [
  [flower, tree, toadstool],
  [fir, tower, fir],
  [toadstool, fir, flower],
  [tree, flower, tree],
];

/** Each chapter's differs from the last. */
export function Scenery({ chapter }: { chapter: number }) {
  return (
    <svg class="path-scenery" viewBox="0 0 124 48" aria-hidden="true">
      {groups[chapter % groups.length]?.map((thing, index) => (
        <g key={index} transform={`translate(${index * 38})`}>
          {thing}
        </g>
      ))}
    </svg>
  );
}
