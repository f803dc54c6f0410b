import screen from "../../../../words/en/app-review.json";
import server from "../../../../words/en/review.json";
import type { Player } from "../contract";
import { distinctName } from "../players";
import { shellWords } from "../say";
import { catalogue, sayWords, type Words } from "../words";

export const say = catalogue({ ...shellWords, ...server, ...screen });

/** Among the parameters of a review's sentences, a list is always of seats. */
export function sayOf(players: readonly Player[], words: Words & { text: string }): string {
  const named = Object.entries(words.params).map(([name, value]) => [
    name,
    Array.isArray(value) ? value.map((seat) => distinctName(players, seat)) : value,
  ]);
  return sayWords({ key: words.key, params: Object.fromEntries(named) }, words.text);
}
