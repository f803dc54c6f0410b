// The choices that most games leave as they are.
import { useState } from "preact/hooks";
import { say } from "../../kit/say";
import { Choice, Fold, Switch } from "../../kit/ui/options";
import { ClockChoice } from "./clock";
import { companyOf, type DraftProps, matchable, wantsCoach } from "./draft";

const turnTimers = [0, 15, 30, 60, 120];

export function CoachChoice({ draft, change, screens: { setup } }: DraftProps) {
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

function MatchMe({ draft, change, screens: { setup } }: DraftProps) {
  if (!matchable(draft, setup)) return null;
  const picked = draft.seats.find(({ kind }) => kind === "computer")?.level ?? setup.usualLevel;
  return (
    <Switch
      label={say("app.setup.match_me")}
      about={say("app.setup.match_me_about")}
      value={Boolean(draft.matchFrom)}
      onChange={(wanted) => change({ matchFrom: wanted ? picked : null })}
    />
  );
}

function Starter({ draft, change, players }: DraftProps) {
  return (
    <Choice
      label={say("app.setup.starter")}
      options={[
        { value: null, label: say("app.setup.starter_roll") },
        ...players.map(({ name, seat }) => ({ value: seat, label: name })),
      ]}
      about={say("app.setup.starter_about")}
      value={draft.starter}
      onChange={(starter) => change({ starter })}
    />
  );
}

export function MoreChoices(props: DraftProps) {
  const { draft, change, screens } = props;
  const { computerNote } = screens.setup;
  // A choice remembered from last time must not take anyone by surprise.
  const [open] = useState(draft.realDice || draft.turnSeconds > 0 || draft.clock !== null);
  return (
    <Fold
      title={say(screens.hasDice ? "app.setup.more_dice" : "app.setup.more_clocks")}
      open={open}
    >
      {screens.hasClocks && <ClockChoice {...props} />}
      {screens.hasDice && <Starter {...props} />}
      {screens.hasDice && (
        <Switch
          label={say("app.setup.real_dice")}
          about={say("app.setup.real_dice_about")}
          value={draft.realDice}
          onChange={(realDice) => change({ realDice })}
        />
      )}
      <Choice
        label={say("app.setup.turn_time")}
        about={say("app.setup.timer_about")}
        options={turnTimers.map((value) => ({ value, label: say("app.setup.timers", { value }) }))}
        value={draft.turnSeconds}
        onChange={(turnSeconds) => change({ turnSeconds })}
      />
      <MatchMe {...props} />
      {computerNote && draft.seats.some(({ kind }) => kind === "computer") && (
        <small>{computerNote}</small>
      )}
    </Fold>
  );
}
