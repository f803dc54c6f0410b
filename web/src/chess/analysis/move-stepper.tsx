import { Stepper, type StepperProps } from "../../kit/ui/stepper";
import { say } from "../say";
import { useShortcuts } from "../shortcuts";

/** `targets` is asked at each key, since a held one repeats faster than the page is drawn. */
type Props = Omit<StepperProps, "targets"> & { targets(): StepperProps["targets"] };

/** The stepper in chess's words, with its keys. */
export function MoveStepper({ targets, ...props }: Props) {
  const go = (way: keyof StepperProps["targets"]) => () => {
    const target = targets()[way];
    if (target !== undefined) props.onStep(target);
  };
  useShortcuts({
    Home: go("first"),
    ArrowLeft: go("back"),
    ArrowRight: go("forward"),
    End: go("last"),
  });
  const label = (value: string) => say("chess.analysis.step", { value });
  return <Stepper {...props} targets={targets()} label={label} />;
}
