import "./board.css";
import { type ReadonlySignal, useComputed, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { TableProps } from "../kit/contract";
import { useStepAnimation } from "../kit/motion";
import { Pawn } from "../kit/ui/pawn";
import { countsOut } from "./choices";
import { CountTarget, stopCounting } from "./counting";
import { Description } from "./description";
import { BoardDrawing } from "./drawing/drawing";
import { Grid } from "./drawing/grid";
import { colourOf, Pawns } from "./drawing/pawns";
import { type Flight, Journey } from "./journey";
import type { Position, Snakes } from "./shapes";
import { Signs } from "./signs";

interface Moving {
  flight: Flight;
  from: Position;
}

/** Only this is drawn again in each frame of a move. */
function Flying({ grid, moving }: { grid: Grid; moving: ReadonlySignal<Moving | null> }) {
  const flight = moving.value?.flight;
  if (!flight) return null;
  const colour = colourOf(flight.seat);
  return (
    <g class={`colour-${colour}`}>
      {flight.trail.map((square, index) => {
        const { x, y } = grid.spot(square);
        return (
          <g key={index} class="snakes-trail" transform={`translate(${x} ${y})`}>
            <circle r="21" />
            <text dy="0.35em">{index + 1}</text>
          </g>
        );
      })}
      <Pawn colour={colour} x={flight.x} y={flight.y} radius={flight.radius} lift={flight.lift} />
    </g>
  );
}

export function Board({ table }: TableProps<Snakes>) {
  const { rules, position } = table;
  const grid = new Grid(rules.board.size);
  const moving = useSignal<Moving | null>(null);
  const from = useComputed(() => moving.value?.from).value;
  const signs = useComputed(() => moving.value?.flight.signs).value;

  useStepAnimation(table, async (step, motion, takenBack) => {
    takenBack?.addEventListener("abort", stopCounting);
    const isMine = table.mine.includes(step.seat) && step.byHand;
    const draw = (flight: Flight) => {
      moving.value = { flight, from: step.before };
    };
    await new Journey(grid, step, motion, draw).travel(isMine && countsOut.peek());
    moving.value = null;
  });
  // Looking back shows another position, so the count cannot go on.
  const isFlying = JSON.stringify(from) === JSON.stringify(position);
  useLayoutEffect(() => {
    if (from && !isFlying) stopCounting();
  });
  useLayoutEffect(() => stopCounting, []);

  const last = table.settled || table.lookingBack ? table.steps[table.shown - 1] : undefined;
  const waiting = table.settled ? table.seat : null;
  return (
    <div class="snakes-board board-sized">
      <BoardDrawing board={rules.board}>
        <Pawns
          size={grid.size}
          position={position}
          except={isFlying ? moving.peek()?.flight.seat : undefined}
          awaited={waiting}
        />
        {isFlying && <Flying grid={grid} moving={moving} />}
      </BoardDrawing>
      <Signs effects={(isFlying ? signs : last?.effects) ?? []} large={isFlying} />
      <CountTarget grid={grid} />
      <Description table={table} />
    </div>
  );
}
