// Where each player's plate lies around the board.
import type { GameScreens, Seating, Table } from "../../kit/contract";

/** Unless the game says otherwise, play goes clockwise from the near left corner. */
export function seatingOf(table: Table, screens: GameScreens): Seating {
  if (screens.seating) return screens.seating(table);
  const count = table.players.length;
  const [first = 0, ...others] = table.players.map((_, turn) => (table.viewpoint + turn) % count);
  if (screens.seatedOpposite) return { near: [first], far: others };
  if (count === 2) return { near: [first, null], far: [null, ...others] };
  const far = others.splice(0, Math.ceil(count / 2));
  return { far, near: [first, ...(others.length > 0 ? others.reverse() : [null])] };
}
