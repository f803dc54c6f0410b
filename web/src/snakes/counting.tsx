// Counting a move out: the pawn waits for a tap before each hop.
import { signal } from "@preact/signals";
import type { TableProps } from "../kit/contract";
import { useBorrowedFocus } from "../kit/hooks";
import { speak } from "../kit/speech";
import { Button } from "../kit/ui/button";
import { countsOut } from "./choices";
import { type Grid, percentPlace } from "./drawing/grid";
import { colourOf } from "./drawing/pawns";
import { say } from "./say";
import type { Snakes } from "./shapes";

interface Count {
  seat: number;
  /** Each square that the pawn will hop to. */
  squares: readonly number[];
  counted: number;
}

/** Null once the last square is counted, or the pawn is let go the rest of the way alone. */
export const count = signal<Count | null>(null);

export function stopCounting(): void {
  count.value = null;
}

/** Resolves once this many hops may be made. Taps may run ahead of the pawn. */
export function untilCounted(hops: number): Promise<void> {
  return new Promise((resolve) => {
    const stop = count.subscribe((now) => {
      if (now && now.counted < hops) return;
      queueMicrotask(() => stop());
      resolve();
    });
  });
}

function countOne(): void {
  const now = count.peek();
  if (!now) return;
  const counted = now.counted + 1;
  speak(String(counted));
  count.value = counted < now.squares.length ? { ...now, counted } : null;
}

/** The table skips the animation on any tap that reaches it, which a counting tap must not do. */
const keepFromTable = (event: Event) => event.stopPropagation();

/** A target on the next square. Keyboards and screen readers use the large button instead. */
export function CountTarget({ grid }: { grid: Grid }) {
  if (!count.value) return null;
  const { seat, squares, counted } = count.value;
  const place = percentPlace(grid, grid.spot(squares[counted] ?? 1));
  return (
    <button
      type="button"
      class={`snakes-count colour-${colourOf(seat)}`}
      style={{ ...place, width: `${100 / grid.side}%` }}
      tabIndex={-1}
      aria-hidden="true"
      onPointerDown={keepFromTable}
      data-repeats
      onClick={countOne}
    >
      <span>{counted + 1}</span>
    </button>
  );
}

function CountButtons({ counted }: Count) {
  const row = useBorrowedFocus();
  return (
    <div class="snakes-count-buttons" ref={row} onPointerDown={keepFromTable}>
      <Button look="primary" data-repeats onClick={countOne}>
        {say("snakes.count.hop", { number: counted + 1 })}
      </Button>
      <Button icon="last" onClick={stopCounting}>
        {say("snakes.count.rest")}
      </Button>
    </div>
  );
}

/** The row keeps its place between moves, so that the board does not change size. */
export function CountControls({ table }: TableProps<Snakes>) {
  if (count.value) return <CountButtons {...count.value} />;
  const mayCount = countsOut.value && table.mine.length > 0 && !table.live.result;
  return mayCount ? <div class="snakes-count-buttons" /> : null;
}
