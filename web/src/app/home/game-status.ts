// A game in a few words, for a list.
import type { Player } from "../../kit/contract";
import { keyring } from "../../kit/keyring";
import { outcomeOf } from "../../kit/players";
import type { Seat, TableState } from "../../kit/protocol";
import { say } from "../../kit/say";

export type GameSummary = Pick<TableState, "id" | "seat" | "result"> & {
  seats: readonly Pick<Seat, "kind" | "name" | "side" | "level" | "stand_in">[];
};

export function awaitsMe({ id, seat, seats }: GameSummary): boolean {
  return (
    seat !== null && !seats[seat]?.stand_in && Boolean(keyring.value[id]?.seats.includes(seat))
  );
}

export function statusOf(game: GameSummary, players: readonly Player[]): string {
  const { result, seat } = game;
  if (result) return outcomeOf(result, players);
  if (awaitsMe(game)) return say("app.turn.yours");
  const awaited = players[seat ?? -1];
  return awaited ? say("app.turn.theirs", { name: awaited.name }) : say("app.games.seating");
}

export function namesOf(players: readonly Player[]): string {
  const names = players.flatMap(({ kind, name }) => (kind === "open" ? [] : name));
  return say("app.games.players", { names });
}
