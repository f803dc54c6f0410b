// A game in a few words, for a list.
import type { Player } from "../../kit/contract";
import { awaitsMe, type GameCardData } from "../../kit/household/tables";
import { outcomeOf } from "../../kit/players";
import { say } from "../../kit/say";

export function statusOf(game: GameCardData, players: readonly Player[]): string {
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
