import "./board.css";
import { useEffect, useRef, useState } from "preact/hooks";
import type { TableProps } from "../kit/contract";
import { useLatest } from "../kit/hooks";
import { useStepAnimation } from "../kit/motion";
import { settings } from "../kit/settings";
import { Choosing, momentOf, playsForcedMoves, takeCount } from "./choosing";
import { DangerFigures, DangerInWords, showsDanger } from "./danger";
import { Description } from "./description";
import { BoardDrawing } from "./drawing/drawing";
import { Layout } from "./drawing/layout";
import { Pile, Stacks } from "./drawing/stacks";
import { HintSigns } from "./hinting";
import { type Frame, Journey, without } from "./journey";
import { Medals, Notice, Obstacle, RollWanted, TurnGlow } from "./notices";
import { Count, Halos, Offers, Ways } from "./offers";
import { asColour, type Ludo, type LudoTable } from "./shapes";
import { tapBoard } from "./targets";

const forcedMoveMillis = { slow: 1200, normal: 700, fast: 300 };
/** Enough for a move to reach the table. */
const sendingMillis = 2000;

/** A move that has been taken back waits for its player, or it would only be made again. */
function useForcedMove(table: LudoTable, choosing: Choosing): void {
  const furthest = useRef({ steps: 0, takenBackTo: -1 });
  const steps = table.steps.length;
  if (steps !== furthest.current.steps) {
    furthest.current = { steps, takenBackTo: steps < furthest.current.steps ? steps : -1 };
  }
  const [only, another] = choosing.offered;
  const isForced = !another && choosing.pieces.length === 1 && !table.refusal;
  const due = playsForcedMoves.value && isForced && furthest.current.takenBackTo !== steps && only;
  const latest = useLatest(choosing);
  useEffect(() => {
    if (!due) return;
    const wait = forcedMoveMillis[settings.peek().speed];
    const timer = setTimeout(() => latest.current.choose(due), wait);
    return () => clearTimeout(timer);
  }, [due && momentOf(table)]);
}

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
  const { pieces, turn } = table.position;
  if (!counting || !turn) {
    const isCurrent = table.lookingBack || table.shown === table.steps.length;
    return {
      pieces,
      flights: [],
      effects: (isCurrent && table.steps[table.shown - 1]?.effects) || [],
    };
  }
  const { move, squares } = counting;
  const spot = layout.spot(turn, move.path[squares - 1] ?? move.from);
  return {
    pieces: without(pieces, turn, move.from, move.pieces),
    flights: [{ colour: turn, count: move.pieces, spot }],
    effects: [],
  };
}

export function Board({ table }: TableProps<Ludo>) {
  const { rules, position } = table;
  const layout = new Layout(asColour(table.players[table.viewpoint]?.side));
  const choosing = new Choosing(table);
  const [moving, setMoving] = useState<Frame | null>(null);
  useStepAnimation(table, async (step, motion) => {
    await new Journey(layout, step, motion, setMoving).travel(takeCount(step.action));
    setMoving(null);
  });
  useForcedMove(table, choosing);
  useMoveInTime(table, choosing);

  const { pieces, flights, effects } = moving ?? stillFrame(table, layout, choosing);
  const colour = table.seat === null && table.settled ? undefined : position.turn;
  const refused = table.live.stuck.find(({ action }) => action === table.refusal?.action);
  const shared = colour && { table, layout, colour, choosing };
  const warned = showsDanger.value && table.canAct && table.seat !== null && shared;
  const tap = (event: MouseEvent & { currentTarget: SVGSVGElement }) => {
    const toBoard = event.currentTarget.getScreenCTM()?.inverse();
    const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(toBoard);
    tapBoard(table, layout, choosing, point);
  };
  return (
    <div class={choosing.pieces.length > 0 ? "ludo-board choosing" : "ludo-board"}>
      <BoardDrawing layout={layout} marks={rules.board} position={position} onClick={tap}>
        {shared && <TurnGlow {...shared} />}
        {shared && <Ways {...shared} />}
        {shared && <Halos {...shared} />}
        <Stacks layout={layout} position={{ ...position, pieces }} blocks={rules.blocks} />
        <Medals layout={layout} position={position} teams={rules.teams} />
        {effects.map((effect, index) => (
          <Notice key={index} layout={layout} rules={rules} effect={effect} />
        ))}
        {shared && table.canAct && table.live.awaiting === "roll" && <RollWanted {...shared} />}
        {shared && <Offers {...shared} />}
        {shared && refused && table.settled && (
          <Obstacle {...shared} rules={rules} stuck={refused} />
        )}
        {warned && <DangerFigures {...warned} />}
        {shared && <HintSigns {...shared} />}
        {shared && <Count {...shared} />}
        <g class="ludo-flights">
          {flights.map((flight) => (
            <Pile key={flight.colour} {...flight} />
          ))}
        </g>
      </BoardDrawing>
      <Description position={position} />
      {warned && <DangerInWords {...warned} />}
    </div>
  );
}
