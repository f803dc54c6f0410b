// Who plays, as a row of faces, and how many.
import { useState } from "preact/hooks";
import type { Player } from "../../kit/contract";
import { say } from "../../kit/say";
import { IconButton } from "../../kit/ui/button";
import { Face } from "../../kit/ui/face";
import { Icon } from "../../kit/ui/icon";
import { Choice } from "../../kit/ui/options";
import { Token } from "../../kit/ui/token";
import { type DraftProps, withSeats, withSide } from "./draft";
import { SeatSheet } from "./seat-sheet";

function SeatButton(props: DraftProps & { player: Player; onClick(): void }) {
  const { draft, screens, player, onClick } = props;
  const name = player.kind === "open" ? say("app.setup.kinds", { value: "open" }) : player.name;
  const params = { number: player.seat + 1, name, side: screens.sideName(player.side) };
  return (
    <button
      type="button"
      class={draft.toss ? "setup-seat" : `setup-seat colour-${player.colour}`}
      aria-label={say("app.setup.seat", { ...params, tossed: draft.toss })}
      onClick={onClick}
    >
      <span class="setup-portrait">
        {player.kind === "open" ? (
          <span class="face sign">
            <Icon name="link" />
          </span>
        ) : (
          <Face face={player.face} />
        )}
        {draft.toss ? <span class="token tossed">?</span> : <Token colour={player.colour} />}
        <Icon name="edit" />
      </span>
      <bdi>{name}</bdi>
    </button>
  );
}

export function Seats(props: DraftProps) {
  const { draft, change, screens, players } = props;
  const [row, setRow] = useState<number | null>(null);
  const swap = () =>
    change({ toss: false, seats: withSide(draft.seats, 0, draft.seats[1]?.side ?? 0) });
  return (
    <>
      <fieldset class={`setup-seats of-${players.length}`} aria-label={say("app.setup.players")}>
        {players.map((player) => (
          <SeatButton
            key={player.seat}
            {...props}
            player={player}
            onClick={() => setRow(player.seat)}
          />
        ))}
        {screens.seatedOpposite && (
          <IconButton icon="flip" label={say("app.setup.swap")} data-repeats onClick={swap} />
        )}
      </fieldset>
      {row !== null && <SeatSheet {...props} row={row} onClose={() => setRow(null)} />}
    </>
  );
}

export function HowMany({ draft, change, screens: { setup } }: DraftProps) {
  const counts = setup.sides.map((_, index) => index + 1).slice(setup.leastSeats - 1);
  if (counts.length < 2) return null;
  return (
    <div class="how-many">
      <Choice
        label={say("app.setup.how_many")}
        options={counts.map((value) => ({ value, label: say("app.setup.count", { value }) }))}
        value={draft.seats.length}
        onChange={(count) => change(withSeats(draft, setup, count))}
      />
    </div>
  );
}
