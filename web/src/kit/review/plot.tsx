import "./plot.css";
import type { ComponentChildren } from "preact";

interface Props {
  class: string;
  all: number;
  shown: number;
  label: string;
  /** What a screen reader says of the step that is shown. */
  spoken: string;
  onShow(shown: number): void;
  /** An `svg` that fills the plot, and any marks over it. */
  children: ComponentChildren;
}

/** The chances through a game. The plot is itself the slider that steps through it. */
export function Plot({ all, shown, ...props }: Props) {
  return (
    <div class={`plot ${props.class}`}>
      {props.children}
      <i style={{ left: `${(100 * shown) / Math.max(all, 1)}%` }} />
      <input
        type="range"
        min={0}
        max={all}
        value={shown}
        aria-label={props.label}
        aria-valuetext={props.spoken}
        onInput={(event) => props.onShow(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
