// The shape of each board.
import assert from "node:assert/strict";
import { test } from "node:test";
import { distance, Layout } from "../src/ludo/drawing/layout";
import { figuresOf } from "../src/ludo/drawing/stacks";
import { behindStart } from "../src/ludo/shapes";
import { Track } from "../src/ludo/track";

const layouts = [4, 5, 6].flatMap((arms) =>
  new Track({ arms }).colours.map((nearest) => new Layout({ arms }, nearest)),
);
const upTo = (end: number) => Array.from({ length: end }, (_, place) => place);

test("on every board, each colour's way goes from square to neighbouring square", () => {
  for (const layout of layouts) {
    const { colours, home, last } = layout.track;
    for (const colour of colours) {
      for (const way of [upTo(home), [last, behindStart, 0]]) {
        const spots = way.map((place) => layout.spot(colour, place));
        const steps = spots.slice(1).map((spot, index) => distance(spot, spots[index] ?? spot));
        assert.ok(
          steps.every((step) => step > 0.99 && step < 1.42),
          `${colour}: ${steps}`,
        );
      }
      assert.ok(distance(layout.yard(colour), layout.spot(colour, 0)) < 4);
    }
  }
});

test("the nearest colour sits on the near edge, and the edges share the players", () => {
  for (const { edges, nearest } of layouts) assert.ok(edges.near.includes(nearest));
  assert.deepEqual(new Layout({}).edges, { far: ["green", "yellow"], near: ["red", "blue"] });
  assert.deepEqual(new Layout({ arms: 6 }).edges, {
    far: ["yellow", "blue", "purple"],
    near: ["green", "red", "orange"],
  });
});

test("however many pawns share a square, all are counted and no head hides another", () => {
  const layout = new Layout({ arms: 6 });
  for (let colours = 1; colours <= 6; colours++) {
    for (let each = 1; each <= 4; each++) {
      const sharing = layout.track.colours.slice(0, colours);
      const pieces = sharing.map((colour, arm) => [colour, Array(each).fill(73 - 13 * arm)]);
      const figures = figuresOf(layout, { pieces: Object.fromEntries(pieces) });
      assert.equal(
        figures.reduce((sum, { count }) => sum + count, 0),
        colours * each,
      );
      for (const { spot } of figures) {
        const near = figures.filter((other) => distance(other.spot, spot) < 1.2 * spot.radius);
        assert.equal(near.length, 1, `${each} each of ${colours}`);
      }
    }
  }
});

test("the way to an obstacle may lead round the ring again", () => {
  const track = new Track({ arms: 5 });
  assert.deepEqual(track.between(62, 1), [63, behindStart, 0]);
  assert.deepEqual(track.between(behindStart, 2), [0, 1]);
  assert.deepEqual(track.between(62, 65), [63, 64]);
});
