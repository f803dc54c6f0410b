// What to call the players at a table, and who won.
import type { GameCard, Player, Result } from "./contract";
import type { Seat } from "./protocol";
import { say } from "./say";
import { colourName } from "./ui/token";

type Sitter = Pick<Seat, "kind" | "name" | "side" | "level">;

/** Someone who gave no name goes by their colour, and so do computers that would share one. */
export function playersOf(
  card: Pick<GameCard, "colourOf" | "computerName">,
  seats: readonly Sitter[],
) {
  const computers = seats.map(({ kind, level }) =>
    kind === "computer" ? (card.computerName?.(level ?? 1) ?? say("app.computer")) : null,
  );
  return seats.map(({ kind, side, name }, seat): Player => {
    const colour = card.colourOf(side);
    const [own, shared] = computers.filter((each) => each === computers[seat]);
    const usual = own && !shared ? own : colourName(colour);
    return { seat, side, kind, colour, name: name || usual };
  });
}

/** A name, or the colour where a name would not tell its player apart. */
export function distinctName(players: readonly Player[], seat: number): string {
  const player = players[seat];
  if (!player) return "";
  const sharing = players.filter(({ name }) => name === player.name);
  return sharing.length === 1 ? player.name : colourName(player.colour);
}

export function winnersOf(result: Result | null, players: readonly Player[]): readonly Player[] {
  return players.filter(({ side }) => result?.winners.includes(side));
}

/** Who won, in a few words. */
export function outcomeOf(result: Result | null, players: readonly Player[]): string {
  if (result?.reason === "ended" || result?.reason === "too_long") return say("app.end.stopped");
  const names = winnersOf(result, players).map(({ name }) => name);
  return say("app.end.winners", { count: names.length, names });
}
