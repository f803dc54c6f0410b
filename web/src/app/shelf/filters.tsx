// Narrowing a list of games.
import { useState } from "preact/hooks";
import type { GameCard } from "../../kit/contract";
import { ownPeople, personOf } from "../../kit/household/people";
import { useLoaded } from "../../kit/loading";
import { Face, robots } from "../../kit/ui/face";
import { Choice, Field, Fold } from "../../kit/ui/options";
import { Token } from "../../kit/ui/token";
import { cardOf, games } from "../../registry";
import { type Filters, type Opponent, standings } from "./asking";
import { OpeningFilter } from "./opening-filter";
import { say } from "./say";

interface Props {
  wanted: Filters;
  change(change: Filters): void;
  /** Whose own page it is. */
  person?: string | undefined;
}

const any = () => ({ value: undefined, label: say("app.shelf.any") });

export function GameFilter({ wanted, change }: Props) {
  return (
    <Choice<string | undefined>
      label={say("shelf.heading", { value: "game" })}
      options={[any(), ...games.map(({ id, name }) => ({ value: id, label: name }))]}
      value={wanted.game}
      onChange={(game) => change({ game, side: undefined, opening: undefined })}
    />
  );
}

function SideFilter({ wanted, change, card }: Props & { card: GameCard }) {
  const screens = useLoaded(card.load);
  if (!screens) return null;
  const sides = screens.setup.sides.map((value) => ({
    value,
    label: screens.sideName(value),
    picture: <Token colour={card.colourOf(value)} />,
  }));
  return (
    <Choice<Filters["side"]>
      label={say("app.shelf.side")}
      options={[any(), ...sides]}
      value={wanted.side}
      onChange={(side) => change({ side })}
    />
  );
}

function OwnFilters({
  wanted,
  change,
  person,
  opponents,
}: Props & { opponents: readonly Opponent[] }) {
  const card = cardOf(wanted.game);
  const results = (["won", "drawn", "lost"] as const).map((value) => ({
    value,
    label: say("app.shelf.result", { value }),
  }));
  const rivals = opponents.map(({ person, name }) => ({
    value: person ?? name,
    label: name,
    picture: <Face face={personOf(person)?.face} />,
  }));
  const computer = {
    value: "computer",
    label: say("app.shelf.computer"),
    picture: <Face face={robots[0]} />,
  };
  return (
    <>
      <Choice<Filters["result"]>
        label={say("app.shelf.results")}
        options={[any(), ...results]}
        value={wanted.result}
        onChange={(result) => change({ result })}
      />
      <Choice<string | undefined>
        label={say("app.shelf.opponent")}
        options={[any(), computer, ...rivals]}
        value={wanted.opponent}
        onChange={(opponent) => change({ opponent })}
      />
      {card ? (
        <SideFilter wanted={wanted} change={change} card={card} />
      ) : (
        <small>{say("app.shelf.side_later")}</small>
      )}
      {card?.insightsAt && person && (
        <OpeningFilter
          person={person}
          game={card.id}
          value={wanted.opening}
          onChange={(opening) => change({ opening })}
        />
      )}
    </>
  );
}

function PersonFilter({ wanted, change }: Props) {
  const options = ownPeople.value.map(({ id, name, face }) => ({
    value: id,
    label: name,
    picture: <Face face={face} />,
  }));
  if (options.length < 2) return null;
  return (
    <Choice<string | undefined>
      label={say("app.shelf.player")}
      options={[any(), ...options]}
      value={wanted.person}
      onChange={(person) => change({ person })}
    />
  );
}

/** `opponents` are given on a person's own page. */
export function FilterPanel(props: Props & { opponents: readonly Opponent[] | undefined }) {
  const { wanted, change, opponents } = props;
  // A filter that is remembered must not take anyone by surprise.
  const [open] = useState(
    Object.entries(wanted).some(([name, value]) => name !== "game" && value !== undefined),
  );
  const states = standings.map((value) => ({ value, label: say("app.shelf.standing", { value }) }));
  return (
    <div class="shelf-filters">
      <GameFilter {...props} />
      <Fold title={say("app.shelf.more_filters")} open={open}>
        {opponents ? <OwnFilters {...props} opponents={opponents} /> : <PersonFilter {...props} />}
        <Choice<Filters["standing"]>
          label={say("shelf.heading", { value: "state" })}
          options={[any(), ...states]}
          value={wanted.standing}
          onChange={(standing) => change({ standing })}
        />
        {(["from", "to"] as const).map((end) => (
          <Field key={end} label={say("app.shelf.day", { value: end })}>
            <input
              type="date"
              value={wanted[end] ?? ""}
              onChange={(event) => change({ [end]: event.currentTarget.value || undefined })}
            />
          </Field>
        ))}
      </Fold>
    </div>
  );
}
