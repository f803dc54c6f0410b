// Who takes one seat, and in which colour.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Side } from "../../kit/contract";
import { isPocket } from "../../kit/edition";
import { onlyPerson, ownPeople } from "../../kit/household/people";
import { NewPersonSheet } from "../../kit/household/who";
import { computerOf } from "../../kit/players";
import { longestName } from "../../kit/protocol";
import { say } from "../../kit/say";
import { Button } from "../../kit/ui/button";
import { Face, FaceChoice } from "../../kit/ui/face";
import { Icon, type IconName } from "../../kit/ui/icon";
import { Choice } from "../../kit/ui/options";
import { Sheet } from "../../kit/ui/sheet";
import { Token } from "../../kit/ui/token";
import { type DraftProps, type Sitter, sidesOf, withSide, withSitter } from "./draft";
import { Levels } from "./levels";

interface SeatProps extends DraftProps {
  row: number;
}

function Candidate(props: {
  name: string;
  kind?: Sitter["kind"];
  chosen?: boolean;
  onClick(): void;
  children: ComponentChildren;
}) {
  return (
    <button
      type="button"
      class="candidate"
      data-kind={props.kind}
      aria-pressed={props.chosen}
      onClick={props.onClick}
    >
      {props.children}
      <bdi>{props.name}</bdi>
    </button>
  );
}

function Sign({ icon }: { icon: IconName }) {
  return (
    <span class="face sign">
      <Icon name={icon} />
    </span>
  );
}

function Colours({ card, screens, draft, change, row }: SeatProps) {
  if (!screens.setup.usualSides) return null;
  const sides = sidesOf(draft, screens.setup).map((value) => ({
    value,
    label: screens.sideName(value),
    picture: <Token colour={card.colourOf(value)} />,
  }));
  return (
    <div class="setup-colours">
      <Choice<Side | null>
        label={say("app.setup.colour")}
        options={[...sides, { value: null, label: say("app.setup.toss") }]}
        value={draft.toss ? null : (draft.seats[row]?.side ?? null)}
        onChange={(side) =>
          change(
            side === null
              ? { toss: true }
              : { toss: false, seats: withSide(draft.seats, row, side) },
          )
        }
      />
    </div>
  );
}

export function SeatSheet({ onClose, ...props }: SeatProps & { onClose(): void }) {
  const { card, draft, change, players, row } = props;
  const [adding, setAdding] = useState(false);
  const seat = draft.seats[row];
  if (!seat) return null;
  const edit = (wanted: Partial<Sitter>) => change({ seats: withSitter(draft.seats, row, wanted) });
  const sit = (kind: Sitter["kind"], person: string | null = null) => {
    edit({ kind, person });
    // Only a guest has more to say.
    if (kind !== "human" || person) onClose();
  };
  const isGuest = seat.kind === "human" && !seat.person;
  const named = (value: Sitter["kind"]) => say("app.setup.kinds", { value });
  const closeOnEnter = (event: KeyboardEvent) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    onClose();
  };
  const footer = (
    <Button look="primary" icon="tick" class="seat-done" onClick={onClose}>
      {say("app.setup.done")}
    </Button>
  );
  return (
    <Sheet title={say("app.setup.player", { number: row + 1 })} onClose={onClose} footer={footer}>
      <div class="candidates">
        {ownPeople.value.map(({ id, name, face }) => (
          <Candidate
            key={id}
            name={name}
            chosen={id === seat.person}
            onClick={() => sit("human", id)}
          >
            <Face face={face} />
          </Candidate>
        ))}
        <Candidate kind="human" name={named("human")} chosen={isGuest} onClick={() => sit("human")}>
          <Face face={isGuest ? players[row]?.face : seat.face} />
        </Candidate>
        <Candidate
          kind="computer"
          name={named("computer")}
          chosen={seat.kind === "computer"}
          onClick={() => sit("computer")}
        >
          <Face face={computerOf(card, seat).face} />
        </Candidate>
        {!isPocket && (
          <Candidate
            kind="open"
            name={named("open")}
            chosen={seat.kind === "open"}
            onClick={() => sit("open")}
          >
            <Sign icon="link" />
          </Candidate>
        )}
        {!onlyPerson.value && (
          <Candidate name={say("app.setup.new_person")} onClick={() => setAdding(true)}>
            <Sign icon="plus" />
          </Candidate>
        )}
      </div>
      {isGuest && (
        <>
          <input
            type="text"
            aria-label={say("app.setup.name")}
            placeholder={say("app.setup.name")}
            value={seat.name}
            maxLength={longestName}
            autocomplete="off"
            autocapitalize="words"
            onInput={(event) => edit({ name: event.currentTarget.value })}
            onKeyDown={closeOnEnter}
          />
          <FaceChoice
            label={say("app.setup.face")}
            value={players[row]?.face ?? ""}
            onChange={(face) => edit({ face })}
          />
        </>
      )}
      <Levels {...props} />
      <Colours {...props} />
      {adding && (
        <NewPersonSheet onAdded={({ id }) => sit("human", id)} onClose={() => setAdding(false)} />
      )}
      {isPocket && <small>{say("app.invite.no_server")}</small>}
    </Sheet>
  );
}
