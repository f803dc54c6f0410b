// The line that each snake or ladder follows. The same line is drawn, and travelled by a pawn.
import { isLadder, type Jump } from "../shapes";
import { between, distance, Grid, type Point } from "./grid";

/** Evenly spaced points, from the jump's start to its end. */
export type Route = readonly Point[];

const spacing = 6;
const mostRemembered = 400;
const remembered = new Map<string, Route>();

export function pointAlong(route: Route, share: number): Point {
  const place = Math.min(Math.max(share, 0), 1) * (route.length - 1);
  const { 0: early = { x: 0, y: 0 }, 1: late = early } = route.slice(Math.floor(place));
  return between(early, late, place % 1);
}

export const lengthOf = (route: Route): number =>
  route.reduce((sum, point, index) => sum + distance(route[index - 1] ?? point, point), 0);

/** The point `aside` to one side of the route. */
export function beside(route: Route, share: number, aside: number): Point {
  const nearby = 1 / route.length;
  const early = pointAlong(route, share - nearby);
  const late = pointAlong(route, share + nearby);
  const { x, y } = pointAlong(route, share);
  const scale = aside / distance(early, late);
  return { x: x - (late.y - early.y) * scale, y: y + (late.x - early.x) * scale };
}

export function steps<T>(count: number, make: (share: number) => T): T[] {
  return Array.from({ length: count + 1 }, (_, index) => make(index / count));
}

function evenlySpaced(points: Route): Route {
  const spaced = points.slice(0, 1);
  let owed = spacing;
  points.forEach((point, index) => {
    const before = points[index - 1] ?? point;
    const length = distance(before, point);
    for (; owed <= length; owed += spacing) spaced.push(between(before, point, owed / length));
    owed -= length;
  });
  return spaced;
}

function winding(head: Point, tail: Point, bends: number, sway: number): Route {
  const line = [head, tail];
  const points = steps(bends * 12, (share) => {
    const easing = Math.min(1, 0.55 + 3 * share);
    return beside(line, share, sway * easing * Math.sin(share * bends * Math.PI));
  });
  return evenlySpaced(points);
}

function snakeRoutes(grid: Grid, [from, to]: Jump): Route[] {
  const head = grid.spot(from);
  const end = grid.spot(to);
  // The tip reaches past the middle of its tile, so that nobody wonders where it ends.
  const tail = between(head, end, 1 + 14 / distance(head, end));
  const length = distance(head, tail);
  const bends = Math.max(2, Math.round(length / 95));
  return [bends, bends + 1].flatMap((count) => {
    const sway = Math.min(30, (0.3 * length) / count);
    return [sway, -sway].map((each) => winding(head, tail, count, each));
  });
}

function ladderRoutes(grid: Grid, [from, to]: Jump): Route[] {
  const shifted = (square: number) =>
    [0, 8, -12].map((shift) => ({ ...grid.spot(square), x: grid.spot(square).x + shift }));
  return shifted(from).flatMap((foot) =>
    shifted(to).map((top) =>
      steps(Math.ceil(distance(foot, top) / spacing), (share) => between(foot, top, share)),
    ),
  );
}

/** Of a few ways to lie between the two squares, the one that hides least of the numbers. */
export function routeOf(size: number, jump: Jump): Route {
  const key = `${size} ${jump}`;
  const known = remembered.get(key);
  if (known) return known;
  const grid = new Grid(size);
  const hides = (route: Route) =>
    route.reduce((sum, point) => sum + Math.max(20 - grid.clearanceOfNumbers(point), 0), 0);
  const routes = isLadder(jump) ? ladderRoutes(grid, jump) : snakeRoutes(grid, jump);
  const best = routes.reduce((best, route) => (hides(route) < hides(best) ? route : best));
  if (remembered.size > mostRemembered) remembered.clear();
  remembered.set(key, best);
  return best;
}
