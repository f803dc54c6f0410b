import assert from "node:assert/strict";
import { test } from "node:test";
import type { Effect } from "../src/chess/api";
import { tellEffects } from "../src/kit/narration";
import "../src/chess/say";

const told = (...effects: Effect[]) =>
  tellEffects("chess", effects, { white: "Ann", black: "Ben" });

const moved = {
  type: "moved",
  colour: "white",
  piece: "pawn",
  from: "e5",
  to: "d6",
  uci: "e5d6",
} as const;
const captured = { type: "captured", colour: "black", piece: "rook", square: "d6" } as const;
const checked: Effect = { type: "checked", colour: "black", square: "e7", checkers: ["d6"] };
const why = { key: "", params: {} };
const ended = (reason: string): Effect => ({ type: "ended", reason, winners: [], why });

test("a chess move is told by all that came of it", () => {
  assert.equal(told(moved, checked), "Ann moved a pawn from e5 to d6. Check!");
  assert.equal(told(moved, captured), "Ann took a rook on d6 with the pawn from e5.");
  assert.match(
    told(moved, { ...captured, square: "d5", en_passant: true }),
    /pawn on d5 en passant\.$/,
  );
  assert.equal(
    told(moved, { type: "castled", side: "queen", from: "a1", to: "d1" }),
    "Ann castled queenside.",
  );
  assert.match(told(moved, { type: "promoted", piece: "rook", square: "d8" }), /became a rook\.$/);
  assert.equal(told(checked, ended("checkmate")), "Checkmate!");
  assert.equal(told(checked, ended("repetition")), "Check!");
});

test("a claim is told with the move that was declared, if any", () => {
  const claimed = { type: "claimed", colour: "black", reason: "repetition" } as const;
  assert.equal(told(claimed), "Ben claimed a draw.");
  assert.equal(told({ ...claimed, move: "Ng8" }), "Ben declared Ng8 and claimed a draw.");
});
