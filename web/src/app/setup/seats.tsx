// Who plays, and in which colour.
import type { GameCard, GameScreens } from "../../kit/contract";
import { NameInput } from "../../kit/names";
import { say } from "../../kit/say";
import { Button, IconButton } from "../../kit/ui/button";
import { Select } from "../../kit/ui/options";
import { Token } from "../../kit/ui/token";
import {
  computerSeat,
  type DraftProps,
  type DraftSeat,
  matchable,
  reseated,
  withSide,
} from "./draft";
import { Faces } from "./faces";

interface SeatsProps extends DraftProps {
  card: GameCard;
  screens: GameScreens;
}

interface RowProps extends SeatsProps {
  seat: DraftSeat;
  row: number;
}

const kinds = ["human", "open", "computer"] as const;

function SideButton({ draft, change, card, screens, seat, row }: RowProps) {
  const { sides, usualSides } = screens.setup;
  const token = <Token colour={card.colourOf(seat.side)} />;
  if (draft.toss) {
    return (
      <span class="setup-side tossed" aria-hidden="true">
        ?
      </span>
    );
  }
  if (!usualSides) return <span class="setup-side">{token}</span>;
  const next = sides[(sides.indexOf(seat.side) + 1) % sides.length] ?? seat.side;
  const label = say("app.setup.side", { number: row + 1, side: screens.sideName(seat.side) });
  return (
    <Button
      class="setup-side"
      aria-label={label}
      title={label}
      onClick={() => change({ seats: withSide(draft.seats, row, next) })}
    >
      {token}
    </Button>
  );
}

function SeatRow(props: RowProps) {
  const { draft, change, screens, seat, row } = props;
  const { setup } = screens;
  const number = row + 1;
  const edit = (edited: Partial<DraftSeat>) =>
    change({ seats: draft.seats.map((each) => (each === seat ? { ...seat, ...edited } : each)) });
  const pick = (level: number) => {
    edit({ level });
    change({ matchFrom: null });
  };
  const characters = seat.kind === "computer" ? setup.characters : undefined;
  const remove = () => {
    const others = draft.seats.filter((each) => each !== seat);
    change({ seats: reseated(setup, others), starter: null });
  };
  return (
    <li class="setup-seat">
      <SideButton {...props} />
      <Select
        label={say("app.setup.kind", { number })}
        options={kinds.map((value) => ({ value, label: say("app.setup.kinds", { value }) }))}
        value={seat.kind}
        onChange={(kind) => edit({ kind })}
      />
      {seat.kind === "human" && (
        <NameInput
          label={say("app.setup.name_of", { number })}
          placeholder={say("app.setup.name")}
          value={seat.name}
          onChange={(name) => edit({ name })}
        />
      )}
      {characters && <b class="setup-character">{setup.levels[seat.level - 1]}</b>}
      {seat.kind === "computer" && !characters && setup.levels.length > 1 && (
        <Select
          label={say("app.setup.level", { number })}
          options={setup.levels.map((label, index) => ({ value: index + 1, label }))}
          value={seat.level}
          onChange={pick}
        />
      )}
      {seat.kind === "open" && <small>{say("app.setup.open_about")}</small>}
      {draft.seats.length > setup.leastSeats && (
        <IconButton icon="close" label={say("app.setup.remove", { number })} onClick={remove} />
      )}
      {characters && (
        <Faces
          label={say("app.setup.level", { number })}
          names={setup.levels}
          characters={characters}
          level={seat.level}
          onPick={pick}
        />
      )}
    </li>
  );
}

export function Seats(props: SeatsProps) {
  const { draft, change, screens } = props;
  const { setup } = screens;
  const add = () => change({ seats: reseated(setup, [...draft.seats, computerSeat(setup)]) });
  const picked = draft.seats.find(({ kind }) => kind === "computer")?.level ?? setup.usualLevel;
  const mayMatch = matchable(draft, setup) !== undefined;
  return (
    <>
      <ul class="setup-seats" aria-label={say("app.setup.players")}>
        {draft.seats.map((seat, row) => (
          <SeatRow key={row} {...props} seat={seat} row={row} />
        ))}
      </ul>
      <div class="setup-buttons">
        {draft.seats.length < setup.sides.length && (
          <Button icon="plus" onClick={add}>
            {say("app.setup.add")}
          </Button>
        )}
        {mayMatch && (
          <Button
            aria-pressed={Boolean(draft.matchFrom)}
            onClick={() => change({ matchFrom: draft.matchFrom ? null : picked })}
          >
            {say("app.setup.match_me")}
          </Button>
        )}
        {setup.usualSides && (
          <Button aria-pressed={draft.toss} onClick={() => change({ toss: !draft.toss })}>
            {say("app.setup.toss")}
          </Button>
        )}
      </div>
      {mayMatch && draft.matchFrom && <small>{say("app.setup.match_me_about")}</small>}
    </>
  );
}
