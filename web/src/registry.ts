// The games in the box, in the order of the home page.

import { chess } from "./chess/card";
import type { GameCard } from "./kit/contract";
import { ludo } from "./ludo/card";
import { snakes } from "./snakes/card";

export const games: readonly GameCard[] = [chess, ludo, snakes];

export const cardOf = (id: string | undefined) => games.find((card) => card.id === id);
