import type { GameSetup } from "../../kit/contract";
import { say } from "../../kit/say";
import { Switch } from "../../kit/ui/options";
import { companyOf, type DraftProps, wantsCoach } from "./draft";

export function CoachChoice({ draft, change, setup }: DraftProps & { setup: GameSetup }) {
  const company = companyOf(draft, setup);
  if (!company) return null;
  return (
    <Switch
      label={say("app.coach")}
      about={say("app.setup.coach_about", { company })}
      value={wantsCoach(draft, setup)}
      onChange={(wanted) => change({ coach: { ...draft.coach, [company]: wanted } })}
    />
  );
}
