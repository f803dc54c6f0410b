// What lies under a finger on the board. The nearest target takes it, so a near miss still counts.
import { pawnHeight } from "../kit/ui/pawn";
import type { Choosing, MovablePiece } from "./choosing";
import { distance, type Layout, type Point, type Spot } from "./drawing/layout";
import type { Figure } from "./drawing/stacks";
import { say } from "./say";
import { type Colour, countedTo, countOn, type LudoTable, type Move } from "./shapes";

/** In squares. On the smallest phone's six-armed board it makes a target 52 px across. */
const reach = 1.35;

/** The board while one colour is to move. */
export interface Moving {
  table: LudoTable;
  layout: Layout;
  colour: Colour;
  choosing: Choosing;
  figures: readonly Figure[];
}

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
    const taken = place === layout.track.home ? countOn(table.position.pieces, colour, place) : 0;
    const { x, y } = layout.spot(colour, place, taken);
    const sharing = moves.filter((other) => countedTo(other) === place);
    const shift = (sharing.indexOf(move) - (sharing.length - 1) / 2) * 0.62;
    const across = Math.abs(x) > Math.abs(y);
    const spot = across ? { x, y: y + shift } : { x: x + shift, y };
    return { move, spot: { ...spot, radius: sharing.length > 1 ? 0.33 : 0.42 } };
  });
}

export interface Target {
  spot: Point;
  /** The pawn that it is, if that can move. */
  piece?: MovablePiece;
  /** Those whose way is shown while it is touched. */
  moves?: readonly Move[];
  run(): void;
}

function nearest(targets: readonly Target[], tap: Point, within: number): Target | undefined {
  return targets
    .filter(({ spot }) => distance(spot, tap) <= within)
    .sort((a, b) => distance(a.spot, tap) - distance(b.spot, tap))[0];
}

function pawnTargets({ table, layout, colour, choosing, figures }: Moving): Target[] {
  return figures
    .filter(({ place }) => place !== layout.track.home)
    .map((figure) => {
      const spot = { x: figure.spot.x, y: figure.spot.y - figure.spot.radius * pawnHeight.middle };
      const piece = choosing.pieceOf(figure);
      if (piece) return { spot, piece, moves: piece.moves, run: () => choosing.pick(piece) };
      const own = figure.colour === colour;
      const stuck = table.live.stuck.find(({ from }) => own && from === figure.place);
      // It is refused, and the table says why.
      if (stuck) return { spot, run: () => table.act(stuck.action) };
      const sentence = own ? "ludo.tap.roll_first" : "ludo.tap.not_yours";
      return { spot, run: () => table.tell(say(sentence, { colour: figure.colour })) };
    });
}

export function targetAt(board: Moving, tap: Point): Target | undefined {
  const { table, layout, colour, choosing } = board;
  const { counting, picked } = choosing;
  if (counting) {
    const spot = layout.spot(colour, counting.move.path[counting.squares] ?? layout.track.home);
    return nearest([{ spot, run: () => choosing.countOne() }], tap, reach);
  }
  const pawns = pawnTargets(board);
  const movable = pawns.filter(({ piece }) => piece);
  const others = pawns.filter(({ piece }) => !piece);
  const ends = destinations(layout, table, colour, choosing.offered).map(({ move, spot }) => ({
    spot,
    moves: [move],
    run: () => choosing.choose(move),
  }));
  // On one square, a destination comes before a pawn only once a piece with a choice is in hand.
  const inHand = picked && picked.moves.length > 1;
  return (
    nearest(inHand ? ends : movable, tap, 0.45) ??
    nearest([...movable, ...ends], tap, 0.7) ??
    nearest(others, tap, 0.45) ??
    nearest([...movable, ...ends], tap, reach)
  );
}
