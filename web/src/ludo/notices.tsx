// What the board says without words: whose turn it is, what is in the way, and who has placed.
import type { ComponentChildren } from "preact";
import { Gate } from "./drawing/gate";
import { at, type Layout } from "./drawing/layout";
import { Label } from "./drawing/marks";
import { Burst, DiceSign, IconSign, NoEntry } from "./drawing/signs";
import { base, type Colour, type Effect, type Position, type Rules, type Stuck } from "./shapes";

interface Whose {
  layout: Layout;
  colour: Colour;
}

/** In the middle of a colour's base. */
function Plaque(props: Whose & { kind?: string; children: ComponentChildren }) {
  const { layout, colour, kind = "" } = props;
  return (
    <g
      class={`ludo-plaque colour-${colour} ${kind}`}
      transform={`${at(layout.yard(colour))} scale(${layout.isSquare ? 1 : 0.8})`}
    >
      <circle class="ludo-plaque-face" r="0.86" />
      {props.children}
    </g>
  );
}

export function TurnGlow({ layout, colour }: Whose) {
  const turn = `rotate(${layout.yardAngle(colour)})`;
  return <path class="ludo-turn" d={layout.yardOutline(0.17)} transform={turn} />;
}

/** A gate at each column that is kept shut, and at each that has just been opened. */
export function Gates(props: { layout: Layout; position: Position; effects: readonly Effect[] }) {
  const { layout, position, effects } = props;
  const opened = effects.flatMap((effect) => (effect.type === "gate_opened" ? effect.colours : []));
  return [...new Set([...(position.kept_out ?? []), ...opened])].map((colour) => (
    <g key={colour} transform={at(layout.spot(colour, layout.track.last + 1))} data-gate={colour}>
      <Gate open={opened.includes(colour)} />
    </g>
  ));
}

export function Medals(props: { layout: Layout; position: Position; teams: boolean }) {
  const { layout, position, teams } = props;
  const { done = [], winners = [] } = position;
  return [...new Set([...done, ...winners])].map((colour) => (
    <Plaque key={colour} layout={layout} colour={colour} kind="medal">
      {winners.includes(colour) ? (
        <path class="ludo-crown" d="M-.45.35L-.55-.3-.22-.02 0-.45.22-.02.55-.3.45.35z" />
      ) : teams ? (
        <IconSign name="tick" size={1.2} />
      ) : (
        <Label text={done.indexOf(colour) + 1} size={1.1} />
      )}
    </Plaque>
  ));
}

export function Obstacle(props: Whose & { rules: Rules; stuck: Stuck }) {
  const { layout, colour, rules, stuck } = props;
  if (stuck.at === undefined) {
    const faces = rules.enter_on === "six" ? [6] : [1, 6];
    return (
      <Plaque layout={layout} colour={colour}>
        <DiceSign faces={faces} size={faces.length > 1 ? 0.68 : 1.05} />
        <g class="ludo-letter" transform="translate(.62 -.62)">
          <circle r="0.3" />
          <Label text="?" size={0.48} />
        </g>
      </Plaque>
    );
  }
  const { from, at: obstacle } = stuck;
  const open = layout.track.between(from, obstacle);
  const { x, y } = layout.spot(colour, obstacle, 3);
  return (
    <g class={`ludo-obstacle colour-${colour}`}>
      {from !== base && (
        <circle class="ludo-landing" r="0.56" transform={at(layout.spot(colour, from))} />
      )}
      {open.map((place) => (
        <circle key={place} class="ludo-step" r="0.13" transform={at(layout.spot(colour, place))} />
      ))}
      {obstacle === layout.track.home ? (
        <NoEntry x={x} y={y} />
      ) : (
        <NoEntry x={x - 0.4} y={y + 0.2} />
      )}
    </g>
  );
}

/** The sign that an effect leaves on the board until the next step. */
export function Notice(props: { layout: Layout; rules: Rules; effect: Effect }) {
  const { layout, rules, effect } = props;
  const { colour } = effect;
  switch (effect.type) {
    case "lost_roll":
    case "lost_die":
      return effect.stuck.map((stuck) => (
        <Obstacle key={stuck.from} layout={layout} colour={colour} rules={rules} stuck={stuck} />
      ));
    case "third_six":
      return (
        <Plaque layout={layout} colour={colour}>
          <DiceSign faces={[6, 6, 6]} size={0.8} />
          <NoEntry x={1.15} y={-0.45} />
        </Plaque>
      );
    case "jump_barred":
    case "sent_home": {
      const { x, y } = layout.spot(effect.other, effect.at);
      return <NoEntry x={x - 0.4} y={y + 0.2} />;
    }
    case "captured":
      return (
        <g class={`colour-${effect.other}`} transform={at(layout.spot(effect.other, effect.at))}>
          <Burst />
        </g>
      );
    default:
      return null;
  }
}
