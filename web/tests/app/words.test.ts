import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { catalogue, sayWords } from "../../src/kit/words";

const say = catalogue({
  "example.plain": "Roll first.",
  "example.colour": { by: "value", red: "Red", green: "Green" },
  "example.squares": { by: "value", "0": "no way", one: "one square", other: "{value} squares" },
  "example.barred": "{colour:example.colour}'s block is {ahead:example.squares} ahead.",
  "example.path": "{move.path.length} by {move.side:players}. {:example.taken}",
  "example.taken": { by: "taken.piece", absent: "None.", other: "A {taken.piece}." },
  "example.names": "{names}",
  "example.colours": "{colours:example.colour}",
  "example.nested": { by: "won", true: { by: "count", one: "A win", other: "Wins" }, other: "No" },
});

test("a sentence with no slots is itself", () => {
  assert.equal(say("example.plain"), "Roll first.");
});

test("a form is chosen by exact value, then plural category, then other", () => {
  const barred = (ahead: number) => say("example.barred", { colour: "green", ahead });
  assert.equal(barred(0), "Green's block is no way ahead.");
  assert.equal(barred(1), "Green's block is one square ahead.");
  assert.equal(barred(3), "Green's block is 3 squares ahead.");
});

test("a form may be another choice", () => {
  assert.equal(say("example.nested", { won: true, count: 1 }), "A win");
  assert.equal(say("example.nested", { won: true, count: 2 }), "Wins");
  assert.equal(say("example.nested", { won: false }), "No");
});

test("lists are joined as the program joins them, with each item looked up", () => {
  assert.equal(say("example.names", { names: [] }), "");
  assert.equal(say("example.names", { names: ["a", "b", "c"] }), "a, b and c");
  assert.equal(say("example.colours", { colours: ["red", "green"] }), "Red and Green");
});

test("a slot reaches into a parameter, looks up in one, or says another entry", () => {
  const params = { move: { path: [4, 5], side: 0 }, players: { 0: "{Ann}" } };
  assert.equal(say("example.path", params), "2 by {Ann}. None.");
  assert.equal(say("example.path", { ...params, taken: { piece: "rook" } }), "2 by {Ann}. A rook.");
  assert.throws(() => say("example.nested"), /missing: won/);
});

test("a parameter is never read as a slot or a pattern", () => {
  assert.equal(say("example.names", { names: "{names} $& $1" }), "{names} $& $1");
});

test("a missing parameter or form throws, and names itself", () => {
  assert.throws(() => say("example.barred", { colour: "red" }), /missing: ahead/);
  assert.throws(() => say("example.colour", { value: "constructor" }), /missing: constructor/);
});

test("the server's words fall back on its own message", () => {
  assert.equal(sayWords({ key: "example.plain", params: {} }, "Other"), "Roll first.");
  assert.equal(sayWords({ key: "example.unknown", params: {} }, "Other"), "Other");
});

test("every entry that a slot names is in the catalogue", () => {
  const texts = readdirSync("words/en").map((name) => readFileSync(`words/en/${name}`, "utf8"));
  const keys = new Set(texts.flatMap((text) => Object.keys(JSON.parse(text))));
  const named = [...texts.join().matchAll(/\{[\w.]*:([\w.]+)\}/g)].map((slot) => slot[1] ?? "");
  assert.ok(named.length > 0);
  assert.deepEqual(
    named.filter((key) => !keys.has(key) && key !== "players"),
    [],
  );
});
