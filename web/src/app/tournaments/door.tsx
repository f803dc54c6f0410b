// The ways in, from the home page and from a table. They load with those.
import words from "../../../../words/en/app-tournaments-home.json";
import { me } from "../../kit/household/people";
import { address } from "../../kit/navigation";
import { Link } from "../../kit/ui/button";
import { catalogue } from "../../kit/words";
import { usePolled } from "./asking";
import type { Listed } from "./tournament";

const say = catalogue(words);

/** It leads straight to a tournament in which a game waits for whoever is here. */
export function TournamentsDoor() {
  const { value } = usePolled<{ tournaments: readonly Listed[] }>("tournaments?count=4", 10_000);
  const person = me.value?.id ?? "";
  const waiting = value?.tournaments.find(({ awaited }) => awaited.includes(person));
  return (
    <Link
      class="button quiet"
      href={waiting ? `/tournaments/${waiting.id}` : "/tournaments"}
      icon="cup"
    >
      {say("cup.title")}
      {waiting && <b>{say("cup.your_game_is_ready")}</b>}
    </Link>
  );
}

/** The id of the tournament from which this table was opened. */
export const tournamentOfTable = () => address.value.searchParams.get("tournament");

export function BackToTournament({ id }: { id: string }) {
  return (
    <Link class="button primary" href={`/tournaments/${encodeURIComponent(id)}`} icon="cup">
      {say("cup.back")}
    </Link>
  );
}
