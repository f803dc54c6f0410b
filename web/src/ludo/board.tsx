import "./board.css";
import { type ReadonlySignal, useComputed, useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { TableProps } from "../kit/contract";
import { useStepAnimation } from "../kit/motion";
import { Choosing, takeCount, useKeyboardWatch } from "./choosing";
import { DangerFigures, DangerInWords, showsDanger } from "./danger";
import { Description } from "./description";
import { BoardDrawing } from "./drawing/drawing";
import { Layout } from "./drawing/layout";
import { figuresOf, Huddle, Pawns, Walls } from "./drawing/stacks";
import { HintSigns, hintAt } from "./hinting";
import { type Frame, Journey, without } from "./journey";
import { Gates, Medals, Notice, Obstacle, TurnGlow } from "./notices";
import { Count, Letters, Offers } from "./offers";
import { asColour, type Ludo, type LudoTable, moverOf } from "./shapes";
import type { Moving } from "./targets";
import { useTouch } from "./touch";

/** Enough for a move to reach the table. */
const sendingMillis = 2000;

/** The turn timer runs while a move is counted, and the computer would then choose another. */
function useMoveInTime(table: LudoTable, choosing: Choosing): void {
  const move = choosing.counting?.move;
  useEffect(() => {
    const left = table.timeLeft();
    if (!move || left === Infinity) return;
    const timer = setTimeout(() => choosing.send(move), left - sendingMillis);
    return () => clearTimeout(timer);
  }, [table, move]);
}

/** The board between animations: the position, with any piece that is being counted out. */
function stillFrame(table: LudoTable, layout: Layout, { counting }: Choosing): Frame {
  const { pieces } = table.position;
  const colour = moverOf(table.position);
  if (!counting || !colour) {
    const isCurrent = table.lookingBack || table.shown === table.steps.length;
    const effects = (isCurrent && table.steps[table.shown - 1]?.effects) || [];
    return { pieces, flights: [], effects };
  }
  const { move, squares } = counting;
  const spot = layout.spot(colour, move.path[squares - 1] ?? move.from);
  return {
    pieces: without(pieces, colour, move.from, move.pieces),
    flights: [{ colour, count: move.pieces, spot }],
    effects: [],
  };
}

/** Only this is drawn again in each frame of a move. */
function Flights({ moving, still }: { moving: ReadonlySignal<Frame | null>; still: Frame }) {
  return (
    <g class="ludo-flights">
      {(moving.value ?? still).flights.map((flight) => (
        <Huddle key={flight.colour} {...flight} />
      ))}
    </g>
  );
}

export function layoutOf({ rules, players, viewpoint }: LudoTable): Layout {
  return new Layout(rules, asColour(players[viewpoint]?.side));
}

export function Board({ table }: TableProps<Ludo>) {
  const { rules, position } = table;
  const layout = layoutOf(table);
  const choosing = new Choosing(table, hintAt(table)?.action);
  const moving = useSignal<Frame | null>(null);
  useStepAnimation(table, async (step, motion) => {
    const draw = (frame: Frame) => {
      moving.value = frame;
    };
    await new Journey(layout, step, motion, draw).travel(takeCount(step.action));
    moving.value = null;
  });
  useMoveInTime(table, choosing);
  useKeyboardWatch();

  const still = stillFrame(table, layout, choosing);
  const pieces = useComputed(() => moving.value?.pieces).value ?? still.pieces;
  const effects = useComputed(() => moving.value?.effects).value ?? still.effects;
  const figures = figuresOf(layout, { ...position, pieces });
  const colour = table.seat === null && table.settled ? undefined : moverOf(position);
  const refused = table.live.stuck.find(({ action }) => action === table.refusal?.action);
  const shared: Moving | undefined = colour && { table, layout, colour, choosing, figures };
  const warned = showsDanger.value && table.canAct && table.seat !== null && shared;
  const description = useMemo(
    () => <Description track={layout.track} position={position} />,
    [position],
  );
  const events = useTouch(table, shared);
  return (
    <div class="ludo-board" data-choosing={choosing.pieces.length > 0 || undefined}>
      <BoardDrawing layout={layout} marks={rules.board} position={position} events={events}>
        {shared && <TurnGlow {...shared} />}
        <Gates layout={layout} position={position} effects={effects} />
        {rules.blocks && <Walls layout={layout} rules={rules} position={{ ...position, pieces }} />}
        {shared && <Offers {...shared} />}
        <Pawns
          figures={figures}
          actionsOf={(figure) =>
            choosing
              .pieceOf(figure)
              ?.moves.map(({ action }) => action)
              .join()
          }
          held={choosing.pieces.length > 1 ? choosing.shown[0]?.from : undefined}
        />
        <Medals layout={layout} position={position} teams={rules.teams} />
        {effects.map((effect, index) => (
          <Notice key={index} layout={layout} rules={rules} effect={effect} />
        ))}
        {shared && <Letters {...shared} />}
        {shared && refused && table.settled && (
          <Obstacle {...shared} rules={rules} stuck={refused} />
        )}
        {warned && <DangerFigures {...warned} />}
        {shared && <HintSigns {...shared} />}
        {shared && <Count {...shared} />}
        <Flights moving={moving} still={still} />
      </BoardDrawing>
      {description}
      {warned && <DangerInWords {...warned} />}
    </div>
  );
}
