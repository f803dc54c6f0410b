// A family's device may play any of the family's seats. This says which are in fact played here.
import type { Seat, TableState } from "../protocol";
import { cached } from "../storage";
import { me, personOf } from "./people";

export interface Sitting {
  seats: readonly number[];
  /** Face to face, the seat at the near end. */
  near?: number | undefined;
}

/** What the server says of this device at a table. */
export interface Hold {
  /** The seats that it may play. */
  plays: readonly number[];
  /** By seat, the household's person. */
  people: readonly (string | null)[];
  host: boolean;
}

/** A game keeps the names that it began with. Its people may have been renamed or changed since. */
export function withPeople<S extends Pick<Seat, "name" | "person" | "face">>(
  seats: readonly S[],
  people: Hold["people"],
): S[] {
  return seats.map((seat, at) => {
    const { name = seat.name, face = seat.face } = personOf(people[at]) ?? {};
    return { ...seat, person: people[at] || null, name, face: face || seat.face };
  });
}

const mostRemembered = 200;

export const sittings = cached<Readonly<Record<string, Sitting>>>("seats", {});

export function sit(table: string, change: Partial<Sitting>): void {
  sittings.update(({ [table]: before, ...others }) => ({
    ...Object.fromEntries(Object.entries(others).slice(1 - mostRemembered)),
    [table]: { seats: [], ...before, ...change },
  }));
}

/** Where nothing is remembered: the seat of whoever is using the device, or else those of nobody. */
export function usualSeats({ plays, people }: Hold, phase: TableState["phase"]): number[] {
  const own = plays.filter((seat) => people[seat] === me.value?.id);
  if (own.length > 0 || phase === "seating") return own;
  return plays.filter((seat) => !people[seat]);
}

export function seatsHere(game: Hold & Pick<TableState, "id" | "phase">): readonly number[] {
  const remembered = sittings.value[game.id]?.seats.filter((seat) => game.plays.includes(seat));
  return remembered?.length ? remembered : usualSeats(game, game.phase);
}

/** The same people sit at a rematch. In a game without dice they change places. */
export function sitAtRematch(previous: string, next: string, state: TableState): void {
  const { [previous]: before, [next]: already } = sittings.peek();
  if (!before || already) return;
  const moved = (seat: number) => (state.dice_count > 0 ? seat : state.seats.length - 1 - seat);
  const { seats, near } = before;
  sit(next, { seats: seats.map(moved), near: near === undefined ? near : moved(near) });
}
