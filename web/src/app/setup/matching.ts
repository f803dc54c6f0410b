// "Match me": the computer's level follows one player's results.
import type { Result, Side } from "../../kit/contract";
import { holdsProgress, learnerKey } from "../../kit/learner";
import type { Seat, TableState } from "../../kit/protocol";
import { stored } from "../../kit/storage";

/** By game and name. */
const levels = stored<Readonly<Record<string, number>>>("matched-levels", 1, {});
holdsProgress(levels, (all, key) =>
  Object.fromEntries(Object.entries(all).filter(([kept]) => kept.replace(/^\S+ /, "") !== key)),
);

/** The tables that were opened to match someone, and whether each result has been counted. */
const tables = stored<readonly { id: string; counted: boolean }[]>("matched-tables", 1, []);

const keyOf = (game: string, name: string) => `${game} ${learnerKey(name)}`;

export function matchedLevel(game: string, name: string): number | undefined {
  return levels.value[keyOf(game, name)];
}

/** Only someone who plays the computer alone can be matched. */
export function lonePlayer<S extends Pick<Seat, "kind">>(seats: readonly S[]): S | undefined {
  const [person, other] = seats.filter(({ kind }) => kind !== "computer");
  return person?.kind === "human" && !other && seats.length > 1 ? person : undefined;
}

export function noteMatchedTable(id: string, counted = false): void {
  tables.update((all) => [{ id, counted }, ...all.filter((table) => table.id !== id)]);
}

/** Up for a win and down for coming last. A draw or a middle place changes nothing. */
export function stepFor(result: Result, side: Side, players: number): -1 | 0 | 1 {
  if (result.winners.includes(side)) return 1;
  const place = result.places?.indexOf(side) ?? -1;
  return result.winners.length === 0 || (place >= 0 && place < players - 1) ? 0 : -1;
}

export interface Matching {
  name: string;
  step: -1 | 0 | 1;
  played: number;
  next: number;
}

/** What a finished game does to its player's level, if it or its series was opened to match them. */
export function matchingAt(state: TableState, highest: number): Matching | null {
  const { id, previous, seats, result } = state;
  const player = lonePlayer(seats);
  const played = seats.find(({ kind }) => kind === "computer")?.level;
  const matched = tables.value.some((table) => table.id === id || table.id === previous);
  if (!matched || !player || !played || !result) return null;
  const step = stepFor(result, player.side, seats.length);
  return { name: player.name, step, played, next: Math.min(Math.max(played + step, 1), highest) };
}

/** Only once, so that looking at an old game does not take the level back. */
export function countResult({ id, game }: TableState, { name, next }: Matching): void {
  if (tables.peek().some((table) => table.id === id && table.counted)) return;
  noteMatchedTable(id, true);
  levels.update((all) => ({ ...all, [keyOf(game, name)]: next }));
}
