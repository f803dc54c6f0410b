// The games in the box, in the order of the home page.
import type { GameCard } from "./app/contract";

export const games: readonly GameCard[] = [];
