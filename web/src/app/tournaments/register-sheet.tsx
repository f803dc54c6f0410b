// Who is here, who is away, and who joins late.
import { useState } from "preact/hooks";
import type { GameCard } from "../../kit/contract";
import { useLoaded } from "../../kit/loading";
import { Button } from "../../kit/ui/button";
import { Choice } from "../../kit/ui/options";
import { Loading, Problem } from "../../kit/ui/page";
import { Sheet } from "../../kit/ui/sheet";
import { useJob } from "../../kit/use-job";
import { errorOf } from "../../kit/use-service";
import { cardOf } from "../../registry";
import { Entrants, playersTicked, type Ticked } from "./entrants";
import { FaceButton } from "./parts";
import { say } from "./say";
import type { ActingProps, Presence } from "./tournament";

type SheetProps = ActingProps & { onClose(): void };

function LateEntries({ tournament, act, card, onClose }: SheetProps & { card: GameCard }) {
  const setup = useLoaded(card.load)?.setup;
  const [ticked, setTicked] = useState<Ticked>({ people: [], computers: [] });
  const { problem, busy, run } = useJob();
  const players = setup ? playersTicked({ card, setup }, ticked) : [];
  const footer = (
    <>
      <Problem>{problem}</Problem>
      <Button
        look="primary"
        disabled={players.length === 0}
        aria-busy={busy}
        onClick={async () => (await run(() => act({ type: "enter", players }))) && onClose()}
      >
        {say("cup.roster.add", { count: players.length })}
      </Button>
    </>
  );
  return (
    <Sheet title={say("cup.late")} onClose={onClose} footer={footer}>
      <small>{say("cup.late.about", { kind: tournament.kind })}</small>
      {setup ? (
        <Entrants {...{ card, setup, ticked }} entered={tournament.players} onChange={setTicked} />
      ) : (
        <Loading />
      )}
    </Sheet>
  );
}

export function RegisterSheet(props: SheetProps) {
  const { tournament, act, onClose } = props;
  const { kind, players, rounds } = tournament;
  const [adding, setAdding] = useState(false);
  const [mark, setMark] = useState<Presence>("away");
  const [problem, setProblem] = useState("");
  const card = cardOf(tournament.game);
  const marks: Presence[] =
    kind === "swiss" ? ["away", "excused", "withdrawn"] : ["away", "withdrawn"];
  const footer = (
    <>
      <Problem>{problem}</Problem>
      {(kind !== "knockout" || rounds.length < 2) && (
        <Button icon="plus" onClick={() => setAdding(true)}>
          {say("cup.late")}
        </Button>
      )}
      <Button look="primary" onClick={onClose}>
        {say("cup.done")}
      </Button>
    </>
  );
  return (
    <Sheet title={say("cup.register")} onClose={onClose} footer={footer}>
      <Choice
        label={say("cup.register.mark")}
        options={marks.map((value) => ({
          value,
          label: say("cup.presence", { value }),
          about: say("cup.presence.about", { value, kind }),
        }))}
        value={mark}
        onChange={setMark}
      />
      <div class="people cup-register">
        {players.map((who, player) => (
          <FaceButton
            key={player}
            who={who}
            badge={who.presence !== "present" && say("cup.presence", { value: who.presence })}
            onClick={async () => {
              const presence = who.presence === "present" ? mark : "present";
              setProblem(errorOf(await act({ type: "attend", player, presence }))?.message ?? "");
            }}
          />
        ))}
      </div>
      {adding && card && <LateEntries {...props} card={card} onClose={() => setAdding(false)} />}
    </Sheet>
  );
}
