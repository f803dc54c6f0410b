import screen from "../../../../words/en/app-review.json";
import server from "../../../../words/en/review.json";
import type { Player } from "../contract";
import { catalogue, sayWords, type Words } from "../kit/words";
import { colourName } from "../ui/token";

export const say = catalogue({ ...server, ...screen });

/** A name, or the colour where a name would not tell its player apart. */
export function distinctName(players: readonly Player[], seat: number): string {
  const player = players[seat];
  if (!player) return "";
  const sharing = players.filter(({ name }) => name === player.name);
  return sharing.length === 1 ? player.name : colourName(player.colour);
}

/** Among the parameters of a review's sentences, a list is always of seats. */
export function sayOf(players: readonly Player[], words: Words & { text: string }): string {
  const named = Object.entries(words.params).map(([name, value]) => [
    name,
    Array.isArray(value) ? value.map((seat) => distinctName(players, seat)) : value,
  ]);
  return sayWords({ key: words.key, params: Object.fromEntries(named) }, words.text);
}
