import type { GameCard, GameScreens } from "../kit/contract";
import { useLoaded } from "../kit/loading";
import { games } from "../registry";

export function cardOf(id: string | undefined): GameCard | undefined {
  return games.find((card) => card.id === id);
}

export function useScreens(card: GameCard): GameScreens | undefined {
  return useLoaded(card.load);
}
