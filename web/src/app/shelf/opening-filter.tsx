import { callHousehold } from "../../kit/household/calls";
import { Field, Select } from "../../kit/ui/options";
import { useAnswer } from "./asking";
import { say } from "./say";

interface Props {
  person: string;
  game: string;
  value: string | undefined;
  onChange(opening: string | undefined): void;
}

/** A person may have played dozens, so they are a list. The most played come first. */
export function OpeningFilter({ person, game, value, onChange }: Props) {
  type Overview = { openings: readonly { name: string; games: number }[] };
  const path = `people/${person}/insights/${game}/overview`;
  const reply = useAnswer(() => callHousehold<Overview>(path, { body: {} }), [path]);
  const counts = new Map<string, number>(value ? [[value, 0]] : []);
  for (const { name, games } of reply?.ok ? reply.openings : []) {
    counts.set(name, (counts.get(name) ?? 0) + games);
  }
  if (counts.size === 0) return null;
  const openings = [...counts]
    .sort(([, one], [, other]) => other - one)
    .map(([name]) => ({ value: name, label: name }));
  const label = say("app.shelf.opening");
  return (
    <Field label={label}>
      <Select<string | undefined>
        label={label}
        options={[{ value: undefined, label: say("app.shelf.any") }, ...openings]}
        value={value}
        onChange={onChange}
      />
    </Field>
  );
}
