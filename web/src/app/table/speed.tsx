import { say } from "../../kit/say";
import { changeSettings, settings } from "../../kit/settings";
import { announce } from "../../kit/speech";
import { Button } from "../../kit/ui/button";

const nextSpeed = { slow: "normal", normal: "fast", fast: "slow" } as const;

const arrows = {
  slow: "M9 7l7 5-7 5z",
  normal: "M5 7l7 5-7 5zM13 7l7 5-7 5z",
  fast: "M2 7l6 5-6 5zM9.5 7l6 5-6 5zM17 7l6 5-6 5z",
};

/** Goes round the three speeds, which it shows as one, two or three arrows. */
export function SpeedButton() {
  const { speed } = settings.value;
  const label = say("app.speed.now", { speed });
  const change = () => {
    changeSettings({ speed: nextSpeed[speed] });
    announce(say("app.speed.now", { speed: nextSpeed[speed] }));
  };
  return (
    <Button
      look="quiet"
      class="icon-only"
      aria-label={label}
      title={label}
      data-repeats
      onClick={change}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={arrows[speed]} fill="currentColor" />
      </svg>
    </Button>
  );
}
