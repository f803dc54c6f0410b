import { games } from "../registry";
import type { GameCard, GameScreens, Player, Result } from "./contract";
import { useLoaded } from "./kit/loading";
import type { Seat } from "./net/protocol";
import { say } from "./say";
import { colourName } from "./ui/token";

export function cardOf(id: string | undefined): GameCard | undefined {
  return games.find((card) => card.id === id);
}

export function useScreens(card: GameCard): GameScreens | undefined {
  return useLoaded(card.load);
}

/** Someone who gave no name goes by their colour, and so do computers when there are several. */
export function playersOf(card: GameCard, seats: readonly Pick<Seat, "kind" | "name" | "side">[]) {
  const computers = seats.filter(({ kind }) => kind === "computer").length;
  return seats.map(({ kind, side, name }, seat): Player => {
    const colour = card.colourOf(side);
    const usual = kind === "computer" && computers === 1 ? say("app.computer") : colourName(colour);
    return { seat, side, kind, colour, name: name || usual };
  });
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
