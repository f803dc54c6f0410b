// Every effect that the rules can give has its sentences.
import assert from "node:assert/strict";
import { test } from "node:test";
import server from "../../words/en/ludo.json";
import { narrator } from "../src/kit/narration";
import "../src/ludo/say";
import type { Effect, Rules } from "../src/ludo/shapes";

function told(effect: Effect, names = ["Ann", "Ben"]): string {
  const players = (["red", "blue"] as const).map((colour, seat) => ({
    seat,
    colour,
    side: colour,
    name: names[seat] ?? "",
    face: "",
    kind: "human" as const,
  }));
  const rules = { dice: 2, two_dice_bonus: "double-six", teams: false, play_on: true } as Rules;
  return narrator("ludo")({ effects: [effect] }, { rules, start: null, players });
}

const colour = "red";
const blue = { colour, other: "blue", at: 8, count: 2 } as const;

test("each effect is told by name", () => {
  const cases: [Effect, RegExp][] = [
    [{ colour, type: "rolled", dice: [2, 5] }, /^Ann rolled a two and a five/],
    [{ colour, type: "stepped", from: 1, path: [2, 3], pieces: 2 }, /a block two squares/],
    [{ colour, type: "bounced", back: 1 }, /back one square/],
    [{ colour, type: "jumped", from: 50, to: 56, pieces: 1 }, /jumped home/],
    [{ ...blue, type: "captured" }, /2 of Ben's pieces/],
    [{ ...blue, type: "jump_barred" }, /Ben's block/],
    [{ ...blue, type: "shared", protection: "safe_square" }, /^Ben was on a safe square/],
    [{ ...blue, type: "sent_home", protection: "pair", from: 4, pieces: 1 }, /Ann went back/],
    [{ colour, type: "third_six" }, /three double sixes/],
    [{ colour, type: "rolls_again", because: "try", tries: 1 }, /One try/],
    [{ colour, type: "done", place: 2 }, /Ann finished second/],
    [{ colour, type: "done", place: 5 }, /Ann finished fifth/],
    [{ colour, type: "jumped", from: 76, to: 82, pieces: 1 }, /jumped home/],
    [{ colour, type: "gate_opened", colours: ["red", "blue"] }, /way home for Ann and Ben/],
    [{ colour, type: "retired" }, /^Ann retired/],
  ];
  for (const [effect, sentence] of cases) assert.match(told(effect), sentence);
});

test("players with one name are told apart by colour", () => {
  assert.equal(told({ colour, type: "entered" }, ["Sam", "Sam"]), "Red brought a piece out.");
});

test("each way to lose a roll has a sentence of its own", () => {
  const keys = Object.keys(server).filter((key) => key.startsWith("ludo.lost."));
  const params = { owner: "blue", ahead: 3, on_one: false };
  const sentences = [...keys, "unknown"].map((key) =>
    told({ colour, type: "lost_roll", dice: [3], why: { key, params }, stuck: [] }),
  );
  assert.equal(new Set(sentences).size, keys.length + 1);
});
