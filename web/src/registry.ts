// The games in the box, in the order of the home page.
import type { GameCard } from "./app/contract";
import { chess } from "./chess/card";
import { ludo } from "./ludo/card";
import { snakes } from "./snakes/card";

export const games: readonly GameCard[] = [chess, ludo, snakes];
