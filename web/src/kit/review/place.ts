// Where this tab was in a review, so that a reload comes back to it.
import { cached } from "../storage";

interface Place {
  /** How many steps lead to the position on the board. */
  shown: number;
  /** The board is turned from the way that it opened. */
  flipped: boolean;
}

const latest = cached<(Place & { game: string }) | null>("review-place", null, "sessionStorage");

/** Only the latest game's is kept. `game` is anything that tells it from others. */
export function placeIn(game: string): Partial<Place> {
  return latest.value?.game === game ? latest.value : {};
}

export function keepPlace(game: string, change: Partial<Place>): void {
  latest.set({ shown: 0, flipped: false, ...placeIn(game), ...change, game });
}
