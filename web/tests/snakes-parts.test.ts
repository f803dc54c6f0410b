import assert from "node:assert/strict";
import { test } from "node:test";
import type { Step } from "../src/kit/contract";
import { percent } from "../src/kit/percent";
import { count, stopCounting } from "../src/snakes/counting";
import { distance, Grid } from "../src/snakes/drawing/grid";
import { placeOf } from "../src/snakes/drawing/pawns";
import { pointAlong, routeOf } from "../src/snakes/drawing/routes";
import { type Flight, Journey } from "../src/snakes/journey";
import { duration } from "../src/snakes/length";
import { resized, roomiestLadder, shifted } from "../src/snakes/maker/edits";
import type { Jump, Snakes } from "../src/snakes/shapes";

const sizes = [25, 36, 49, 64, 81, 100, 121, 144];

test("the path starts at the bottom left and turns at the end of each row", () => {
  const grid = new Grid(25);
  assert.deepEqual(grid.cellOf(1), { row: 0, column: 0 });
  assert.deepEqual(grid.cellOf(6), { row: 1, column: 4 });
  assert.deepEqual(grid.cellOf(25), { row: 4, column: 4 });
  assert.deepEqual(new Grid(100).cellOf(100), { row: 9, column: 0 });
});

test("every snake and ladder begins and ends on its own squares, inside the drawing", () => {
  for (const size of sizes) {
    const grid = new Grid(size);
    for (let from = 1; from < size; from += 3) {
      for (const to of [1, from + 1, grid.side, size - from, size]) {
        if (to === from) continue;
        const route = routeOf(size, [from, to]);
        const ends = [0, 1].map((share) => grid.squareAt(grid.cellAt(pointAlong(route, share))));
        assert.deepEqual(ends, [from, to]);
        const outside = route.filter(({ x, y }) => Math.min(x, y) < 0 || x > grid.extent);
        assert.deepEqual(outside, [], `${from} to ${to} of ${size}`);
      }
    }
  }
});

test("pawns that share a square, or the lawn, leave each other's shapes in view", () => {
  for (const [size, square] of [
    [25, 0],
    [144, 0],
    [144, 7],
  ] as const) {
    for (let players = 2; players <= 8; players++) {
      const position = { squares: Array(players).fill(square), turn: 0, retired: [] };
      const places = position.squares.map((_, seat) => placeOf(new Grid(size), position, seat));
      for (const one of places) {
        assert.ok(one.x + one.radius < new Grid(size).extent);
        for (const other of places.filter((place) => place !== one)) {
          assert.ok(distance(one, other) > 1.6 * one.radius, `${players} on ${square}`);
        }
      }
    }
  }
});

const bounceOntoASnake: Step<Snakes> = {
  kind: "roll",
  action: "roll 5",
  seat: 0,
  byHand: true,
  dice: [5],
  effects: [
    { type: "walked", seat: 0, die: 5, from: 97, to: 100 },
    { type: "bounced", seat: 0, from: 100, to: 98 },
    { type: "slid", seat: 0, from: 98, to: 78 },
  ],
  before: { squares: [97, 0], turn: 0, retired: [] },
  position: { squares: [78, 0], turn: 1, retired: [] },
};

/** Plays that step with no clock, and keeps the frames of each tween. */
function travel(counting: boolean): { tweens: Flight[][]; done: Promise<void> } {
  const tweens: Flight[][] = [[]];
  const tween = async (_millis: number, draw: (share: number) => void) => {
    tweens.push([]);
    for (let frame = 1; frame <= 20; frame++) draw(frame / 20);
  };
  const motion = { instant: true, scaled: () => 0, wait: async () => {}, tween };
  const draw = (flight: Flight) => tweens.at(-1)?.push(flight);
  return {
    tweens,
    done: new Journey(new Grid(100), bounceOntoASnake, motion, draw).travel(counting),
  };
}

test("a pawn hops square by square, and slides along the snake's own curve", async () => {
  const grid = new Grid(100);
  const { tweens, done } = travel(false);
  await done;
  const rests = tweens.flatMap((frames) => frames.slice(-1));
  assert.deepEqual(
    rests.map((rest) => grid.squareAt(grid.cellAt(rest))),
    [97, 98, 99, 100, 99, 98, 98, 78, 78],
  );
  const slide = tweens[7] ?? [];
  const snake = routeOf(100, [98, 78]);
  assert.ok(slide.every((frame) => snake.some((point) => distance(frame, point) < 4)));
  assert.ok(slide.some(({ x }) => Math.abs(x - grid.spot(98).x) > 15));
});

test("a counted move goes as far as it is counted, until it is let go", async () => {
  const { tweens, done } = travel(true);
  const trail = async () => {
    await new Promise(setImmediate);
    return tweens.at(-1)?.at(-1)?.trail;
  };
  assert.deepEqual(await trail(), []);
  count.value = count.value && { ...count.value, counted: 4 };
  assert.deepEqual(await trail(), [98, 99, 100, 99]);
  stopCounting();
  await done;
  assert.deepEqual(await trail(), [98, 99, 100, 99, 98]);
});

test("a jump moves by an end or whole, but not off the board or onto itself", () => {
  const grid = new Grid(25);
  const up = { column: 0, row: 1 };
  assert.deepEqual(shifted(grid, [2, 12], "to", up), [2, 19]);
  assert.deepEqual(shifted(grid, [2, 12], "both", up), [9, 19]);
  assert.equal(shifted(grid, [2, 22], "both", up), null);
  assert.equal(shifted(grid, [2, 9], "from", up), null);
});

test("resizing keeps the jumps that fit where they lie", () => {
  const jumps: Jump[] = [
    [4, 17],
    [9, 31],
  ];
  assert.deepEqual(resized({ size: 100, jumps }, 25), { size: 25, jumps: [[4, 7]] });
});

test("new ladders take free squares until there are none", () => {
  const jumps: Jump[] = [];
  for (let next = roomiestLadder({ size: 25, jumps }); next; ) {
    jumps.push(next);
    next = roomiestLadder({ size: 25, jumps });
  }
  assert.ok(jumps.length >= 6);
  assert.equal(new Set([1, 25, ...jumps.flat()]).size, 2 + 2 * jumps.length);
});

test("times and chances are rounded without misleading", () => {
  assert.deepEqual([0.2, 6.9, 119, 200, 2e12].map(duration), [
    "1 minute",
    "7 minutes",
    "119 minutes",
    "3 hours",
    "3.8 million years",
  ]);
  assert.deepEqual([0, 0.004, 0.508, 0.996, 1].map(percent), ["0%", "<1%", "51%", ">99%", "100%"]);
});
