// A small picture of a set of rules: the end of an arm, with what sets these rules apart.
import { Tile } from "./drawing/drawing";
import { Gate } from "./drawing/gate";
import { at } from "./drawing/layout";
import { Label, MarkShape, markOn } from "./drawing/marks";
import { DiceSign, Leap } from "./drawing/signs";
import { Huddle } from "./drawing/stacks";
import type { Colour, Rules } from "./shapes";

const colourOn: Record<Rules["board"], Colour> = {
  "globes-stars": "red",
  "safe-squares": "green",
  plain: "blue",
};

/** The squares beside the column, each with the square of the ring whose mark it shows. */
const squares = [
  { x: -1, y: -1, like: 5 },
  { x: -1, y: 0, like: 1 },
  { x: -1, y: 1, like: 8 },
  { x: 0, y: 1, like: 1 },
  { x: 1, y: 1, like: 5 },
  { x: 1, y: 0, like: 1 },
  { x: 1, y: -1, like: 8 },
];

function Feature({ rules, colour }: { rules: Rules; colour: Colour }) {
  if (rules.dice === 2) {
    return (
      <g transform="rotate(-12)">
        <DiceSign faces={[5, 3]} size={1.25} />
      </g>
    );
  }
  if ((rules.capture_to_go_home ?? "no") !== "no") {
    return (
      <g transform="scale(1.6)">
        <Gate />
      </g>
    );
  }
  if (rules.pieces_to_win < 4) {
    return (
      <>
        <path class="ludo-bolt" d="M.35-1.25L-.8.2H-.15L-.4 1.25.8-.3H.12z" />
        <g class="ludo-count" transform="translate(.75 .7)">
          <circle r="0.5" />
          <Label text={rules.pieces_to_win} size={0.8} />
        </g>
      </>
    );
  }
  const bounces = rules.finish === "bounce";
  return (
    <>
      <Huddle colour={colour} count={rules.blocks ? 2 : 1} spot={{ x: 0, y: 0.5, radius: 0.66 }} />
      {bounces && (
        <g class="ludo-rebound">
          <Leap from={{ x: -0.9, y: 0.3 }} to={{ x: 0.9, y: 0.3 }} bow={1.55} short={0} />
        </g>
      )}
    </>
  );
}

export function RulesPicture({ rules }: { rules: Rules }) {
  const colour = colourOn[rules.board];
  return (
    <svg class={`ludo-picture colour-${colour}`} viewBox="-1.55 -1.55 3.1 3.1" aria-hidden="true">
      <rect class="ludo-ground" x="-1.55" y="-1.55" width="3.1" height="3.1" rx="0.2" />
      <Tile class="ludo-lane" />
      <Tile class="ludo-lane" transform="translate(0 -1)" />
      {squares.map((square) => {
        const mark = markOn(rules.board, square.like);
        return (
          <g key={at(square)} transform={at(square)}>
            <Tile class={`ludo-tile ${mark ?? ""}`} />
            {mark && <MarkShape mark={mark} />}
          </g>
        );
      })}
      <Feature rules={rules} colour={colour} />
    </svg>
  );
}
