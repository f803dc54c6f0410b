// Each lesson as a corner of a board.
import type { VNode } from "preact";
import { Pawn } from "../kit/ui/pawn";
import { Sketch, SketchDie, SketchStar } from "../kit/ui/sketch";
import { between } from "./drawing/grid";
import { Ladder } from "./drawing/ladder";
import { steps } from "./drawing/routes";
import { Snake } from "./drawing/snake";

const ladder = steps(20, (share) => between({ x: 30, y: 135 }, { x: 52, y: 28 }, share));
const snake = steps(30, (share) => ({ x: 115 + 16 * Math.sin(share * 7), y: 42 + 110 * share }));

const scenes: Readonly<Record<string, () => VNode>> = {
  moving: () => (
    <>
      <Pawn colour="red" x={42} y={122} radius={27} />
      <SketchDie x={104} y={56} face={3} size={76} />
    </>
  ),
  jumps: () => (
    <>
      <Ladder route={ladder} />
      <Snake route={snake} look={0} />
    </>
  ),
  finish: () => (
    <>
      <SketchStar x={92} y={70} radius={58} />
      <Pawn colour="red" x={42} y={122} radius={27} />
    </>
  ),
  house_rules: () => <SketchDie x={80} y={80} face={6} size={100} />,
};

export default function LessonPicture({ lesson }: { lesson: string }) {
  return (
    <Sketch size={160}>
      <g class="snakes-drawing" stroke-linecap="round">
        {[0, 1, 5, 3].map((tone, cell) => (
          <rect
            key={tone}
            class={`snakes-tone-${tone}`}
            x={(cell % 2) * 80}
            y={Math.floor(cell / 2) * 80}
            width="80"
            height="80"
          />
        ))}
        {scenes[lesson]?.()}
      </g>
    </Sketch>
  );
}
