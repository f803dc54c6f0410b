import "./board.css";
import { useLayoutEffect, useState } from "preact/hooks";
import type { TableProps } from "../kit/contract";
import { useStepAnimation } from "../kit/motion";
import { Counter } from "../kit/ui/token";
import { countsOut } from "./choices";
import { CountTarget, stopCounting } from "./counting";
import { Description } from "./description";
import { Counters, colourOf, type Place, placeOf } from "./drawing/counters";
import { BoardDrawing } from "./drawing/drawing";
import { Grid } from "./drawing/grid";
import { type Flight, Journey } from "./journey";
import type { Position, Snakes } from "./shapes";
import { Signs } from "./signs";

function Flying({ grid, flight }: { grid: Grid; flight: Flight }) {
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
      <Counter colour={colour} x={flight.x} y={flight.y} radius={flight.radius} />
    </g>
  );
}

/** Lies under the counter whose turn it is. */
function Halo({ seat, place }: { seat: number; place: Place }) {
  return (
    <g class={`colour-${colourOf(seat)}`} transform={`translate(${place.x} ${place.y})`}>
      <circle class="snakes-halo" r={place.radius + 14} />
    </g>
  );
}

export function Board({ table }: TableProps<Snakes>) {
  const { rules, position } = table;
  const grid = new Grid(rules.board.size);
  const [moving, setMoving] = useState<{ flight: Flight; from: Position } | null>(null);

  useStepAnimation(table, async (step, motion, takenBack) => {
    takenBack?.addEventListener("abort", stopCounting);
    const isMine = table.mine.includes(step.seat) && step.byHand;
    const draw = (flight: Flight) => setMoving({ flight, from: step.before });
    await new Journey(grid, step, motion, draw).travel(isMine && countsOut.peek());
    setMoving(null);
  });
  // Looking back shows another position, so the count cannot go on.
  const flight =
    moving && JSON.stringify(moving.from) === JSON.stringify(position) ? moving.flight : null;
  useLayoutEffect(() => {
    if (moving && !flight) stopCounting();
  });
  useLayoutEffect(() => stopCounting, []);

  const last = table.settled || table.lookingBack ? table.steps[table.shown - 1] : undefined;
  const waiting = table.settled ? table.seat : null;
  return (
    <div class="snakes-board board-sized">
      <BoardDrawing board={rules.board}>
        {waiting !== null && <Halo seat={waiting} place={placeOf(grid, position, waiting)} />}
        <Counters size={grid.size} position={position} except={flight?.seat} />
        {flight && <Flying grid={grid} flight={flight} />}
      </BoardDrawing>
      <Signs effects={flight?.signs ?? last?.effects ?? []} large={flight !== null} />
      <CountTarget grid={grid} />
      <Description table={table} />
    </div>
  );
}
