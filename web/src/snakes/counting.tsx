// Counting a move out: the counter waits for a tap before each hop.
import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { speak } from "../app/kit/speech";
import { Button } from "../app/ui/button";
import { colourOf } from "./picture/counters";
import { type Grid, percentPlace } from "./picture/grid";
import { say } from "./say";

interface Count {
  seat: number;
  /** The hop that is waited for, from 1. */
  number: number;
  square: number;
  /** False lets the counter go the rest of the way alone. */
  answer(counted: boolean): void;
}

export const count = signal<Count | null>(null);

/** Resolves to whether the hop was counted. */
export function awaitCount(hop: Omit<Count, "answer">): Promise<boolean> {
  return new Promise((resolve) => {
    const answer = (counted: boolean) => {
      if (counted) speak(String(hop.number));
      resolve(counted);
    };
    count.value = { ...hop, answer };
  });
}

export function stopCounting(): void {
  count.peek()?.answer(false);
  count.value = null;
}

/** On the next square. Its large twin is the one for keyboards and screen readers. */
export function CountTarget({ grid }: { grid: Grid }) {
  if (!count.value) return null;
  const { seat, number, square, answer } = count.value;
  return (
    <button
      type="button"
      class={`snakes-count colour-${colourOf(seat)}`}
      style={{ ...percentPlace(grid, grid.spot(square)), width: `${100 / grid.side}%` }}
      tabIndex={-1}
      aria-hidden="true"
      onClick={() => answer(true)}
    >
      <span>{number}</span>
    </button>
  );
}

function CountButtons({ number, answer }: Count) {
  const row = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const before = document.activeElement;
    row.current?.querySelector("button")?.focus();
    return () => {
      if (before instanceof HTMLElement) before.focus();
    };
  }, []);
  return (
    <div class="snakes-count-buttons" ref={row}>
      <Button look="primary" onClick={() => answer(true)}>
        {say("snakes.count.hop", { number })}
      </Button>
      <Button icon="last" onClick={stopCounting}>
        {say("snakes.count.rest")}
      </Button>
    </div>
  );
}

export function CountControls() {
  return count.value && <CountButtons {...count.value} />;
}
