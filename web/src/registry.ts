// The games in the box, in the order of the home page.
import type { GameCard } from "./app/contract";
import { chess } from "./chess/card";

export const games: readonly GameCard[] = [chess];
