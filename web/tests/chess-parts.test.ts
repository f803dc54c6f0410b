// The chess client's pure parts, with no browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { clockText, markOf, shapeOf } from "../src/chess/analysis/notation";
import { promoted, pruned, type Study, studyOf, withMove } from "../src/chess/analysis/tree";
import { rearranged } from "../src/chess/board/figures";
import { destinations, foresee, type Moves } from "../src/chess/board/moves";
import { mayCastle, withCastling } from "../src/chess/editor/draft";
import { lead, openingFen, readPlacement, writePlacement } from "../src/chess/placement";

test("a placement is written as it was read", () => {
  const pieces = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R";
  const placement = readPlacement(`${pieces} w KQkq - 0 1`);
  assert.deepEqual(placement.get("f3"), { kind: "queen", colour: "white" });
  assert.equal(writePlacement(placement), pieces);
});

test("the lead counts a promoted queen", () => {
  const placement = readPlacement("4k2r/8/8/8/8/8/P7/QQ2K3");
  assert.equal(lead(placement, "white"), 14);
  assert.equal(lead(placement, "black"), -14);
});

test("in Chess960 a plain king's move keeps its square, and castling is on the rook", () => {
  const castling = { side: "king", king: "g1", rook_from: "h1", rook: "f1" } as const;
  const moves: Moves = { legal: ["f1g1", "f1h1"], legal_san: {}, castling: { f1h1: castling } };
  assert.deepEqual(Object.fromEntries(destinations(moves, "f1")), { g1: "f1g1", h1: "f1h1" });
  const after = foresee(readPlacement("4k3/8/8/8/8/8/8/5K1R"), "f1h1", castling);
  assert.equal(writePlacement(after), "4k3/8/8/8/8/8/8/5RK1");
});

test("each piece keeps its figure as it moves, and one that is taken fades", () => {
  const before = rearranged([], readPlacement("4k3/8/8/3p4/4P3/8/8/R3K2R"));
  assert.equal(rearranged(before, readPlacement("4k3/8/8/3p4/4P3/8/8/R3K2R")), before);
  const after = rearranged(before, readPlacement("4k3/8/8/3P4/8/8/8/R4RK1"));
  const changes = after.flatMap(({ change, square }, index) =>
    change ? `${before[index]?.square} ${change} ${square}` : [],
  );
  assert.deepEqual(changes, ["d5 taken d5", "e4 moved d5", "e1 moved g1", "h1 moved f1"]);
});

/** 1. e4 (1. d4 d5 (1... f5 2. g3)) 1... e5, with g3 on the board. */
function branching(): Study {
  const moves = [
    [0, "e4"],
    [1, "e5"],
    [0, "d4"],
    [3, "d5"],
    [3, "f5"],
    [5, "g3"],
  ] as const;
  return moves.reduce(
    (study, [parent, san]) => withMove(study, { parent, san, uci: san, fen: "", check: false }),
    studyOf(openingFen),
  );
}

function lines({ tree }: Study, from = 0): string[] {
  return tree.nodes.flatMap(({ parent, san }, index) => {
    if (parent !== from) return [];
    const rests = lines({ tree, at: 0 }, index);
    return rests.length ? rests.map((rest) => `${san} ${rest}`) : [`${san}`];
  });
}

test("a variation is promoted one level at a time, and stays on the board", () => {
  const once = promoted(branching());
  assert.deepEqual(lines(once), ["e4 e5", "d4 f5 g3", "d4 d5"]);
  const twice = promoted(once);
  assert.deepEqual(lines(twice), ["d4 f5 g3", "d4 d5", "e4 e5"]);
  assert.equal(twice.tree.nodes[twice.at]?.san, "g3");
});

test("deleting a move takes what follows it, and goes back one", () => {
  const study = pruned({ ...branching(), at: 5 });
  assert.deepEqual(lines(study), ["e4 e5", "d4 d5"]);
  assert.equal(study.tree.nodes.length, 5);
  assert.equal(study.tree.nodes[study.at]?.san, "d4");
});

test("a move that the tree has is followed, not added", () => {
  const before = branching();
  const after = withMove(before, { parent: 0, uci: "d4", fen: "", check: false });
  assert.deepEqual(after, { tree: before.tree, at: 3 });
});

test("marks and clocks read as PGN has them", () => {
  assert.deepEqual(shapeOf("Rd5"), { brush: "red", from: "d5", to: "d5" });
  for (const mark of ["Ge2e4", "Ya1", "Bh8a1"]) assert.equal(markOf(shapeOf(mark)), mark);
  assert.deepEqual([4_000, 600_000, 3_725_000].map(clockText), ["0:04", "10:00", "1:02:05"]);
});

test("the editor keeps a rook's file when another castling is changed", () => {
  const fen = "1r2k1r1/8/8/8/8/8/8/RR2K2R w HBg - 0 1";
  assert.equal(mayCastle(fen, "white", "queen"), true);
  assert.equal(mayCastle(fen, "black", "queen"), false);
  assert.match(withCastling(fen, "q", true), / HBgq /);
  assert.match(withCastling(fen, "K", false), / Bg /);
});
