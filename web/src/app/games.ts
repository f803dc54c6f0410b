import { games } from "../registry";
import type { GameCard, GameScreens } from "./contract";
import { useLoaded } from "./kit/loading";

export function cardOf(id: string | undefined): GameCard | undefined {
  return games.find((card) => card.id === id);
}

export function useScreens(card: GameCard): GameScreens | undefined {
  return useLoaded(card.load);
}
