// The time that animations take: three speeds, skipping, hurrying and reduced motion.
import { useLayoutEffect } from "preact/hooks";
import type { Animator, GameScreens, Motion, Shapes, Table } from "./contract";
import { useLatest } from "./hooks";
import { settings } from "./settings";

const paces = { slow: 1.7, normal: 1, fast: 0.45 };
const longestFrameMillis = 100;
const usualPauseMillis = 1_100;
/** The share of the usual time that a computer's roll and move take to show. */
export const brisk = 0.6;

export const ease = (share: number): number => share * share * (3 - 2 * share);

/** Lets a slow phone show its answer to a tap, before the whole table is drawn again. */
export function afterPaint(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    // A page that is hidden meanwhile is given no frame.
    setTimeout(resolve, longestFrameMillis);
  });
}

function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** `backlog` tells how many steps are waiting behind this one, and `tempo` scales every duration. */
export function startMotion(backlog: () => number = () => 0, tempo = 1): Motion & { skip(): void } {
  let skipped = prefersStillness();
  const running = new Set<() => void>();
  const isInstant = () => skipped || document.hidden;
  const scaled = (millis: number) =>
    isInstant() ? 0 : (millis * tempo * paces[settings.peek().speed]) / (1 + backlog() / 2);

  /** `begin` is handed the way to finish, and returns the way to be stopped. */
  const pass = (millis: number, begin: (finish: () => void) => () => void, end = () => {}) =>
    new Promise<void>((resolve) => {
      let stop = () => {};
      const finish = () => {
        stop();
        running.delete(finish);
        // A hidden page is given no frames.
        document.removeEventListener("visibilitychange", finish);
        resolve();
        end();
      };
      if (scaled(millis) === 0) return finish();
      running.add(finish);
      document.addEventListener("visibilitychange", finish);
      stop = begin(finish);
    });

  const tween: Motion["tween"] = (millis, draw) => {
    const byFrames = (finish: () => void) => {
      let share = 0;
      let last = performance.now();
      let frame = requestAnimationFrame(function advance(now) {
        share += Math.max(now - last, 1) / scaled(millis);
        last = now;
        if (share >= 1) return finish();
        frame = requestAnimationFrame(advance);
        draw(share);
      });
      return () => cancelAnimationFrame(frame);
    };
    return pass(millis, byFrames, () => draw(1));
  };

  // By a timer, since a frame costs a slow phone dearly even when nothing is drawn in it.
  const wait: Motion["wait"] = (millis) =>
    pass(millis, (finish) => {
      const timer = setTimeout(finish, scaled(millis));
      return () => clearTimeout(timer);
    });

  return {
    get instant() {
      return isInstant();
    },
    scaled,
    tween,
    wait,
    skip() {
      skipped = true;
      for (const finish of [...running]) finish();
    },
  };
}

/** Has the table play each new step through `animator`, for as long as the board is on screen. */
export function useStepAnimation<S extends Shapes>(table: Table<S>, animator: Animator<S>): void {
  const latest = useLatest(animator);
  const { animateWith } = table;
  useLayoutEffect(() => animateWith((...given) => latest.current(...given)), [animateWith]);
}

/** The table's end of `useStepAnimation`: the board's animator, and the motion that is under way. */
export class Stage {
  private animator: Animator | null = null;
  private motion: { skip(): void } | null = null;

  readonly animateWith = (animator: Animator): (() => void) => {
    this.animator = animator;
    return () => {
      if (this.animator === animator) this.animator = null;
    };
  };

  start(backlog?: () => number, tempo?: number): Motion & { skip(): void } {
    const motion = startMotion(backlog, tempo);
    this.motion = motion;
    return motion;
  }

  readonly animate: Animator = async (...given) => this.animator?.(...given);

  skip(): void {
    this.motion?.skip();
  }
}

/** How long computers should wait before each action, at this device's speed. */
export function computerPace(game: Pick<GameScreens, "computerPause">, realDice = false): number {
  const { speed } = settings.peek();
  // Someone who wants neither motion nor delay gets neither.
  if (speed === "fast" && prefersStillness()) return 0;
  // A mistyped roll can be corrected only until the computer has rolled.
  const pause = realDice ? 3 * usualPauseMillis : (game.computerPause ?? usualPauseMillis);
  return Math.round(pause * paces[speed]);
}
