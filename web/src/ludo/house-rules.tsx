import type { HouseRulesProps } from "../kit/contract";
import { Choice, Switch } from "../kit/ui/options";
import { type Option, offered } from "./presets";
import { say } from "./say";
import type { Ludo, Rules } from "./shapes";

/** An option that could make no difference is not shown. */
function isWorthShowing({ name }: Option, rules: Rules): boolean {
  // The number of players chooses the board.
  if (name === "arms") return false;
  if (name === "partner_rolls") return rules.teams;
  if (name === "two_dice_bonus") return rules.dice === 2;
  if (name === "last_star") return rules.board === "globes-stars";
  return name !== "play_on" || !rules.teams;
}

export function HouseRules({ rules, onChange }: HouseRulesProps<Ludo>) {
  return (
    <>
      {offered.options
        .filter((option) => isWorthShowing(option, rules))
        .map(({ name, values }) => {
          const value = rules[name] ?? values[0] ?? false;
          const row = {
            label: say("ludo.option.label", { name }),
            about: say("ludo.option.about", { name, value }),
            onChange: (chosen: Rules[keyof Rules]) => onChange({ ...rules, [name]: chosen }),
          };
          if (typeof value === "boolean") return <Switch key={name} {...row} value={value} />;
          const options = values.map((one) => ({
            value: one,
            label: say("ludo.option.value", { name, value: one }),
          }));
          return <Choice key={name} {...row} value={value} options={options} />;
        })}
    </>
  );
}
