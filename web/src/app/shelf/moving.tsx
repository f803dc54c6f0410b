// Moving a game to the person who really played it.
import { useState } from "preact/hooks";
import { callHousehold } from "../../kit/household/calls";
import { personOf } from "../../kit/household/people";
import { PeopleSheet } from "../../kit/household/who";
import { playersOf } from "../../kit/players";
import { Button } from "../../kit/ui/button";
import { Problem } from "../../kit/ui/page";
import { Portrait } from "../../kit/ui/portrait";
import { Sheet } from "../../kit/ui/sheet";
import { useJob } from "../../kit/use-job";
import { cardOf } from "../../registry";
import { askAgain, type Listed } from "./asking";
import { say } from "./say";
import { titleOf } from "./tile";

export function MoveSheet({ game, onClose }: { game: Listed; onClose(): void }) {
  const [people, setPeople] = useState(game.people);
  const [seat, setSeat] = useState<number | null>(null);
  const { run, problem } = useJob();
  const card = cardOf(game.game);
  const players = card ? playersOf(card, game.seats).filter(({ kind }) => kind === "human") : [];
  const give = async (person: string | null) => {
    setSeat(null);
    if (!(await run(() => callHousehold(`games/${game.id}`, { body: { seat, person } })))) return;
    setPeople(game.seats.map((_, at) => (at === seat ? person : (people[at] ?? null))));
    askAgain();
  };
  const footer = (
    <Button look="primary" onClick={onClose}>
      {say("app.shelf.done")}
    </Button>
  );
  return (
    <Sheet title={say("app.shelf.move")} onClose={onClose} footer={footer}>
      <p class="shelf-named">{say("app.shelf.game", titleOf(game))}</p>
      {players.map((player) => {
        const person = personOf(people[player.seat]);
        return (
          <Button key={player.seat} class="shelf-format" onClick={() => setSeat(player.seat)}>
            <Portrait player={{ ...player, face: person?.face ?? "" }} />
            <span>
              <bdi>{player.name}</bdi>
              <small>
                {say("app.shelf.counts_for", { name: person?.name ?? "", known: Boolean(person) })}
              </small>
            </span>
          </Button>
        );
      })}
      <Problem>{problem}</Problem>
      {seat !== null && (
        <PeopleSheet
          title={say("app.shelf.move_to")}
          chosen={people[seat] ?? null}
          footer={<Button onClick={() => give(null)}>{say("app.shelf.move_to_visitor")}</Button>}
          onChosen={({ id }) => give(id)}
          onClose={() => setSeat(null)}
        />
      )}
    </Sheet>
  );
}
