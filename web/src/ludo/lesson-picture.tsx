// Each lesson as a few squares of the track.
import type { VNode } from "preact";
import { Pawn } from "../kit/ui/pawn";
import { Sketch, SketchArrow, SketchDie } from "../kit/ui/sketch";
import type { Colour } from "../kit/ui/token";
import { Gate } from "./drawing/gate";
import { type Mark, MarkShape } from "./drawing/marks";

const cell = (column: number, row: number) => ({ x: column + 0.5, y: row + 0.5 });

const piece = (column: number, row: number, colour: Colour = "red") => (
  <Pawn colour={colour} {...cell(column, row + 0.12)} radius={0.42} />
);

const mark = (column: number, row: number, shape: Mark) => (
  <g transform={`translate(${column + 0.5} ${row + 0.5}) scale(1.3)`}>
    <MarkShape mark={shape} />
  </g>
);

const scenes: Readonly<Record<string, () => VNode>> = {
  entering: () => (
    <>
      <rect y="2" width="1" height="1" style={{ fill: "var(--red)" }} />
      {piece(0, 2)}
      <SketchDie x={1.8} y={1.2} face={6} size={1.7} />
    </>
  ),
  bonus: () => (
    <>
      <SketchDie x={1} y={1} face={6} size={1.5} />
      <SketchDie x={2.05} y={2.05} face={6} size={1.4} tilt={14} />
    </>
  ),
  captures: () => (
    <>
      <SketchArrow from={cell(0, 2)} to={cell(1.7, 0.6)} bad />
      {piece(0, 2)}
      {piece(2, 0.4, "yellow")}
    </>
  ),
  marks: () => (
    <>
      {mark(2, 0, "star")}
      {mark(0, 0, "globe")}
      {mark(2, 2, "star")}
      {piece(0, 2)}
    </>
  ),
  safety: () => (
    <>
      {mark(1.8, 0.4, "safe")}
      {piece(0.2, 1.8)}
    </>
  ),
  pairs: () => (
    <>
      {piece(0.65, 1.2)}
      {piece(1.35, 1.2)}
    </>
  ),
  gate: () => (
    <g transform="translate(1.5 1.6) scale(1.8)">
      <Gate />
    </g>
  ),
  blocks: () => (
    <>
      {piece(0.1, 1.2, "yellow")}
      {piece(1.3, 1.2)}
      {piece(1.95, 1.2)}
    </>
  ),
  home: () => (
    <>
      <path d="M1 3V1.5L0 0H3L2 1.5V3z" style={{ fill: "var(--red)" }} />
      {piece(1, 0.5)}
    </>
  ),
  two_dice: () => (
    <>
      <SketchDie x={1} y={1} face={2} size={1.5} />
      <SketchDie x={2.05} y={2.05} face={5} size={1.4} tilt={14} />
    </>
  ),
  choosing: () => (
    <>
      <SketchArrow from={cell(0, 2)} to={cell(0, 0)} />
      <SketchArrow from={cell(2, 2)} to={cell(2, 0)} />
      {piece(0, 2)}
      {piece(2, 2)}
    </>
  ),
};

export default function LessonPicture({ lesson }: { lesson: string }) {
  return (
    <Sketch size={3}>
      <rect width="3" height="3" style={{ fill: "var(--board)" }} />
      <path
        d="M1 0V3M2 0V3M0 1H3M0 2H3"
        stroke-width=".03"
        style={{ stroke: "var(--board-line)" }}
      />
      {scenes[lesson]?.() ?? piece(1, 1)}
    </Sketch>
  );
}
