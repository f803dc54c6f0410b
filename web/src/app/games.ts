import { games } from "../registry";
import type { GameCard, GameScreens, Player } from "./contract";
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

/** Someone who gave no name goes by their colour, and computers are numbered if need be. */
export function playersOf(card: GameCard, seats: readonly Pick<Seat, "kind" | "name" | "side">[]) {
  const computers = seats.filter(({ kind }) => kind === "computer");
  return seats.map((entry, seat): Player => {
    const { kind, side } = entry;
    const colour = card.colourOf(side);
    const number = computers.indexOf(entry) + 1;
    const usual = number ? say("app.computer", { count: computers.length, number }) : "";
    return { seat, side, kind, colour, name: entry.name || usual || colourName(colour) };
  });
}
