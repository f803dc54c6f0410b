import type { ComponentChildren } from "preact";
import { voice } from "../../kit/speech";
import { Button } from "../../kit/ui/button";
import { say } from "../say";
import { useShortcuts } from "../shortcuts";
import { MoveStepper } from "./move-stepper";
import { moveText, numberText } from "./notation";
import { branches, endOfLine, nodeAt } from "./tree";
import { goTo, study } from "./work";

type Way = "first" | "back" | "forward" | "last" | "up" | "down";

/** Where each way leads from the current move. Up and down go among its alternatives. */
function ways(): Record<Way, number | undefined> {
  const { tree, at } = study.value;
  const children = branches(tree);
  const { parent } = nodeAt(tree, at);
  const alternatives = children[parent ?? -1] ?? [];
  const forward = children[at]?.[0];
  return {
    first: parent === null ? undefined : 0,
    back: parent ?? undefined,
    forward,
    last: forward && endOfLine(children, at),
    up: alternatives[alternatives.indexOf(at) - 1],
    down: alternatives[alternatives.indexOf(at) + 1],
  };
}

function nameOf(index: number): string {
  const { tree } = study.peek();
  const node = nodeAt(tree, index);
  if (node.parent === null) return say("chess.analysis.start");
  return `${numberText(nodeAt(tree, node.parent).fen)} ${moveText(node)}`;
}

function stepTo(index: number | undefined): void {
  if (index === undefined) return;
  goTo(index);
  voice(nameOf(index));
  const { comment } = nodeAt(study.peek().tree, index);
  if (comment) voice(comment);
}

export function Steps({ children }: { children: ComponentChildren }) {
  const go = (way: Way) => () => stepTo(ways()[way]);
  useShortcuts({ ArrowUp: go("up"), ArrowDown: go("down") });
  return (
    <MoveStepper targets={ways} onStep={stepTo}>
      {children}
    </MoveStepper>
  );
}

/** A large button for each way on, where the game forks. */
export function Fork({ continuations }: { continuations: number[] }) {
  if (continuations.length < 2) return null;
  return (
    <fieldset class="chess-choices" aria-label={say("chess.analysis.fork")}>
      {continuations.map((index) => (
        <Button key={index} onClick={() => stepTo(index)}>
          {nameOf(index)}
        </Button>
      ))}
    </fieldset>
  );
}
