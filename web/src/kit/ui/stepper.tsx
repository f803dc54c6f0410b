// The buttons that go through a game, wherever one is looked through.
import "./stepper.css";
import type { ComponentChildren } from "preact";
import { say } from "../say";
import { IconButton } from "./button";

const ways = ["first", "back", "forward", "last"] as const;
type Way = (typeof ways)[number];

export interface StepperProps {
  /** Where each button leads. One that leads nowhere is disabled. */
  targets: Partial<Record<Way, number | undefined>>;
  onStep(target: number): void;
  label?(way: Way): string;
  /** More buttons for the same row. */
  children?: ComponentChildren;
}

/** The targets in a game with no branches. */
export const stepsFrom = (shown: number, all: number): StepperProps["targets"] => ({
  ...(shown > 0 && { first: 0, back: shown - 1 }),
  ...(shown < all && { forward: shown + 1, last: all }),
});

export function Stepper({ targets, onStep, label, children }: StepperProps) {
  return (
    <div class="stepper">
      {ways.map((way) => (
        <IconButton
          key={way}
          icon={way}
          data-repeats
          label={label?.(way) ?? say(`app.history.${way}`)}
          aria-disabled={targets[way] === undefined}
          onClick={() => targets[way] !== undefined && onStep(targets[way])}
        />
      ))}
      {children}
    </div>
  );
}
