// What a tap on the board means. The nearest target takes it, so a near miss still counts.
import type { Choosing } from "./choosing";
import { distance, type Layout, type Point, type Spot } from "./drawing/layout";
import { stacksOf } from "./drawing/stacks";
import { say } from "./say";
import { base, type Colour, countedTo, countOn, home, type LudoTable, type Move } from "./shapes";

const reach = 1.2;

export interface Destination {
  move: Move;
  spot: Spot;
}

/** Where each move's count ends. Moves that end on one square are set side by side. */
export function destinations(
  layout: Layout,
  table: LudoTable,
  colour: Colour,
  moves: readonly Move[],
): Destination[] {
  return moves.map((move) => {
    const place = countedTo(move);
    const taken = place === home ? countOn(table.position.pieces, colour, home) : 0;
    const { x, y } = layout.spot(colour, place, taken);
    const sharing = moves.filter((other) => countedTo(other) === place);
    const shift = (sharing.indexOf(move) - (sharing.length - 1) / 2) * 0.62;
    const across = Math.abs(x) > Math.abs(y);
    const spot = across ? { x, y: y + shift } : { x: x + shift, y };
    return { move, spot: { ...spot, radius: sharing.length > 1 ? 0.33 : 0.42 } };
  });
}

interface Target {
  spot: Point;
  run(): void;
}

function nearest(targets: readonly Target[], tap: Point, within: number): Target | undefined {
  return targets
    .filter(({ spot }) => distance(spot, tap) <= within)
    .sort((a, b) => distance(a.spot, tap) - distance(b.spot, tap))[0];
}

export function tapBoard(table: LudoTable, layout: Layout, choosing: Choosing, tap: Point): void {
  const colour = table.position.turn;
  // It is refused, and the table says why.
  if (table.halted && table.seat !== null) return void table.act("roll");
  if (!table.canAct || !colour) return;
  const { counting, picked } = choosing;
  if (counting) {
    const next = layout.spot(colour, counting.move.path[counting.squares] ?? home);
    if (distance(next, tap) <= reach) choosing.countOne();
    return;
  }

  if (table.live.awaiting === "roll" && distance(layout.yard(colour), tap) < 0.95) {
    table.act("roll");
    return;
  }

  const movable: Target[] = [];
  const others: Target[] = [];
  for (const stack of stacksOf(layout, table.position)) {
    if (stack.place === home) continue;
    const own = stack.colour === colour;
    const spot = stack.place === base ? stack.spot : layout.spot(stack.colour, stack.place);
    const piece = choosing.pieces.find(({ from }) => own && from === stack.place);
    const stuck = table.live.stuck.find(({ from }) => own && from === stack.place);
    const sentence = own ? "ludo.tap.roll_first" : "ludo.tap.not_yours";
    if (piece) movable.push({ spot, run: () => choosing.pick(piece) });
    else if (stuck) others.unshift({ spot, run: () => table.act(stuck.action) });
    else others.push({ spot, run: () => table.tell(say(sentence, { colour: stack.colour })) });
  }
  const ends = destinations(layout, table, colour, choosing.offered).map(({ move, spot }) => ({
    spot,
    run: () => choosing.choose(move),
  }));
  // On one square, a destination comes before a piece only once another piece is in hand.
  const inHand = picked && picked.moves.length > 1;
  const useful = inHand ? [...ends, ...movable] : [...movable, ...ends];
  const target =
    nearest(useful, tap, 0.62) ?? nearest(others, tap, 0.55) ?? nearest(useful, tap, reach);
  if (target) target.run();
  else choosing.putBack();
}
