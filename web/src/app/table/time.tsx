// Clocks and the turn timer. The server keeps them; these only count down from its last word.
import { useEffect, useState } from "preact/hooks";
import type { Clocks, TableState } from "../../kit/protocol";
import { say } from "../../kit/say";
import { Icon } from "../../kit/ui/icon";
import type { Session } from "../net/session";

type Timed = { session: Session; state: TableState };

const lowMillis = 20_000;
const tenthsBelowMillis = 10_000;

/** Draws the component again at this interval; 0 stops it. */
export function useTicking(millis: number): void {
  const [, tick] = useState({});
  useEffect(() => {
    if (millis === 0) return;
    const timer = setInterval(() => tick({}), millis);
    return () => clearInterval(timer);
  }, [millis]);
}

export function readClock(clocks: Clocks, seat: number, now: number) {
  const running = clocks.running === seat && !clocks.paused;
  const elapsed = running ? Math.max(now - clocks.since, 0) : 0;
  const left = (clocks.left_ms[seat] ?? 0) - Math.max(elapsed - clocks.delay_ms, 0);
  const delay = running ? Math.max(clocks.delay_ms - elapsed, 0) : 0;
  return { running, left: Math.max(left, 0), delay };
}

/** Until the awaited seat's clock or turn timer runs out. */
export function timeLeft({ clock, seat, turn_ms, turn_since }: TableState, now: number): number {
  const onClock = clock && seat !== null ? readClock(clock, seat, now).left : Infinity;
  return Math.min(onClock, turn_ms ? turn_since + turn_ms - now : Infinity);
}

export function writeTime(millis: number): string {
  if (millis < tenthsBelowMillis) return `0:0${(Math.floor(millis / 100) / 10).toFixed(1)}`;
  const seconds = Math.floor(millis / 1000);
  const minutes = Math.floor(seconds / 60);
  const two = (count: number) => String(count % 60).padStart(2, "0");
  const before = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`;
  return `${before}:${two(seconds)}`;
}

export function Clock(props: { scene: Timed; clocks: Clocks; seat: number }) {
  const { session } = props.scene;
  const { running, left, delay } = readClock(props.clocks, props.seat, session.now());
  useTicking(running && session.online.value ? 100 : 0);
  return (
    <span class={`clock ${running ? "running" : ""} ${left < lowMillis ? "low" : ""}`} role="timer">
      {delay > 0 && <small>{say("app.clock.delay", { seconds: Math.ceil(delay / 1000) })}</small>}
      {writeTime(left)}
    </span>
  );
}

export function TurnTimer({ scene: { state, session } }: { scene: Timed }) {
  useTicking(250);
  const left = state.turn_since + (state.turn_ms ?? 0) - session.now();
  const seconds = Math.max(Math.ceil(left / 1000), 0);
  return (
    <span class="turn-timer" role="timer" aria-label={say("app.clock.timer", { seconds })}>
      <Icon name="clock" />
      {seconds}
    </span>
  );
}
