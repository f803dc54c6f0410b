// Hints: asking for one, and showing it on the board without words.
import "./hinting.css";
import { signal } from "@preact/signals";
import { service } from "../kit/api";
import { IconButton } from "../kit/ui/button";
import { sayWords, type Words } from "../kit/words";
import { momentOf } from "./choosing";
import { at, distance, type Layout, type Point } from "./drawing/layout";
import { Label } from "./drawing/marks";
import { IconSign, Leap } from "./drawing/signs";
import { say } from "./say";
import type { Colour, LudoTable } from "./shapes";
import { destinations, type Moving } from "./targets";

interface Hint {
  action: string;
  reason: Words;
  /** The piece that the reason says can be caught, and those that one move would do it for. */
  peril: {
    colour: Colour;
    at: number;
    catchers: readonly { colour: Colour; from: number }[];
  } | null;
}

const latest = signal<{ moment: string; hint: Hint } | null>(null);

/** The hint that was taken for the position on the board. */
export function hintAt(table: LudoTable): Hint | undefined {
  return table.canAct && latest.value?.moment === momentOf(table) ? latest.value.hint : undefined;
}

async function askForHint(table: LudoTable): Promise<void> {
  const { rules, position, seat } = table;
  if (seat === null || !(await table.takeHint("move", seat))) return;
  const reply = await service<Hint>("ludo", "hint", { rules, position });
  if (!reply.ok) return table.tell(reply.error.message);
  latest.value = { moment: momentOf(table), hint: reply };
  const pieces = table.live.moves.find(({ action }) => action === reply.action)?.pieces ?? 1;
  table.tell([say("ludo.hint.move", { pieces }), sayWords(reply.reason)].join(" "));
}

export function HintButton({ table }: { table: LudoTable }) {
  if (table.live.moves.length < 2) return null;
  return (
    <IconButton
      class="icon-only ludo-ask"
      icon="bulb"
      label={say("ludo.hint.ask")}
      onClick={() => askForHint(table)}
    />
  );
}

function Threat(props: { layout: Layout; from: Point; to: Point; colour: Colour }) {
  const { layout, from, to, colour } = props;
  const bow = -0.5;
  const length = distance(from, to);
  if (length < 0.5) return null;
  // An arrow along the edge of the board bows inwards.
  const reach = (2 * bow) / length;
  const x = (from.x + to.x) / 2 + (to.y - from.y) * reach;
  const y = (from.y + to.y) / 2 - (to.x - from.x) * reach;
  const inwards = Math.max(Math.abs(x), Math.abs(y)) > layout.reach ? -bow : bow;
  const leap = <Leap from={from} to={to} bow={inwards} short={length < 1.5 ? 0.3 : 0.48} />;
  return (
    <g class={`ludo-threat colour-${colour}`}>
      <g class="ludo-arrow-edge">{leap}</g>
      {leap}
    </g>
  );
}

/** Towards the middle of the board, where a sign cannot fall off its edge. */
function beside({ x, y }: Point): Point {
  return { x: x + (x > 0.5 ? -0.75 : 0.75), y: y + (y < -6 ? 0.55 : -0.75) };
}

function Peril({ layout, peril }: { layout: Layout; peril: NonNullable<Hint["peril"]> }) {
  const square = layout.spot(peril.colour, peril.at);
  return (
    <g data-peril={`${peril.colour} ${peril.at}`}>
      {peril.catchers.map(({ colour, from }) => (
        <Threat
          key={`${colour}${from}`}
          layout={layout}
          from={layout.spot(colour, from)}
          to={square}
          colour={colour}
        />
      ))}
      <g class="ludo-alarm" transform={at({ x: square.x + 0.38, y: square.y + 0.36 })}>
        <path d="M0-.42L.4.26H-.4z" />
        <Label text="!" size={0.46} />
      </g>
    </g>
  );
}

export function HintSigns({ table, layout, colour, choosing, figures }: Moving) {
  const hint = hintAt(table);
  const end = destinations(layout, table, colour, choosing.offered).find(
    ({ move }) => move.action === hint?.action,
  );
  const piece = figures.find((one) => one.colour === colour && one.place === end?.move.from);
  if (!hint || !end || !piece) return null;
  return (
    <g data-hint={hint.action}>
      {hint.peril && <Peril layout={layout} peril={hint.peril} />}
      <g class="ludo-bulb" transform={at(beside(piece.spot))}>
        <circle r="0.42" />
        <IconSign name="bulb" size={0.62} />
      </g>
    </g>
  );
}
