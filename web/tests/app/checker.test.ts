import assert from "node:assert/strict";
import { test } from "node:test";
import vectors from "../../../tests/dice/vectors.json";
import { Checker } from "../../src/app/dice/checker";
import { luckOf, oneIn } from "../../src/app/dice/luck";
import { DiceMonitor } from "../../src/app/dice/monitor";
import { eventHash, facesOf, linkBefore, seedHash } from "../../src/app/dice/scheme";
import { promiseSeed, seedFor } from "../../src/app/dice/seeds";
import type { Command, TableEvent, TableState } from "../../src/kit/protocol";

type Fields = Record<string, unknown>;

const seed = "01".repeat(32);
const link = (n: number) => vectors.links[n] ?? "";
const committed = { type: "chain_committed", chain: 1, length: 4, commitment: link(0) };

function rolled(n: number, dice = facesOf("t", link(n), [{ seat: 0, seed }], 1)): Fields {
  const proof = { chain: 1, n, link: link(n) };
  return { type: "played", kind: "roll", by: "player", action: `roll ${dice[0]}`, dice, proof };
}

const honest: Fields[] = [
  { type: "opened", id: "t", real_dice: false },
  { type: "seed_committed", seat: 0, seed_hash: seedHash(seed) },
  committed,
  { type: "seed_revealed", seat: 0, seed },
  { type: "seeds_closed", chain: 1 },
  rolled(1),
  { type: "played", kind: "move", action: "0+1" },
  { type: "taken_back", steps: 1 },
  rolled(2),
];

/** Numbers and hashes them as a server would, honest or not. */
function sealed(log: readonly Fields[]): TableEvent[] {
  let hash = "";
  return log.map((fields, index) => {
    const event = { ...fields, number: index + 1, hash };
    hash = eventHash(hash, event);
    return { ...event, hash } as TableEvent;
  });
}

function firstFlaw(events: readonly TableEvent[]): string | null {
  const checker = new Checker("t");
  for (const event of events) {
    const flaw = checker.check(event);
    if (flaw) return `${flaw} at ${event.number}`;
  }
  return null;
}

const replacing = (number: number, event: Fields) =>
  honest.map((old, index) => (index === number - 1 ? event : old));

test("the published vectors are met", () => {
  for (const known of vectors.seed_hashes) assert.equal(seedHash(known.seed), known.seed_hash);
  assert.deepEqual(vectors.links.slice(1).map(linkBefore), vectors.links.slice(0, -1));
  for (const { table, link, seeds, dice, name } of vectors.rolls) {
    assert.deepEqual(facesOf(table, link, [...seeds].reverse(), dice.length), dice, name);
  }
  vectors.events.forEach((event, index) => {
    assert.equal(eventHash(vectors.events[index - 1]?.hash ?? "", event), event.hash);
  });
});

test("an honest log passes, and its rolls are proven", () => {
  const checker = new Checker("t");
  for (const event of sealed(honest)) assert.equal(checker.check(event), null);
  assert.deepEqual(checker.rolls, { proven: 2, trusted: 0, real: 0 });
});

test("with no seeds a roll is only the server's word, and real dice are neither", () => {
  const checker = new Checker("t");
  const log = [
    { type: "opened", id: "t", real_dice: true },
    committed,
    { type: "seeds_closed", chain: 1 },
    rolled(1, facesOf("t", link(1), [], 1)),
    { ...rolled(2), proof: undefined },
  ];
  for (const event of sealed(log)) assert.equal(checker.check(event), null);
  assert.deepEqual(checker.rolls, { proven: 0, trusted: 1, real: 1 });
});

const otherFace = facesOf("t", link(1), [{ seat: 0, seed }], 1).map((face) => (face % 6) + 1);
const cheats: [string, Fields[], string][] = [
  ["another table's log", replacing(1, { type: "opened", id: "u" }), "event at 1"],
  ["another face", replacing(6, rolled(1, otherFace)), "faces at 6"],
  ["playing a face not rolled", replacing(6, { ...rolled(1), action: "roll 0" }), "faces at 6"],
  ["a skipped link", replacing(9, rolled(3)), "link at 9"],
  ["a roll with no proof", replacing(6, { ...rolled(1), proof: undefined }), "link at 6"],
  ["another commitment", replacing(3, { ...committed, commitment: seed }), "link at 6"],
  ["another seed", replacing(4, { type: "seed_revealed", seat: 0, seed: link(4) }), "seed at 4"],
  ["a late seed", replacing(7, { type: "seed_revealed", seat: 1, seed }), "seed at 7"],
  ["a roll before the seeds are in", replacing(5, rolled(1)), "chain at 5"],
  ["dropping a chain early", replacing(7, { ...committed, chain: 2 }), "chain at 7"],
  ["taking back a roll", replacing(8, { type: "taken_back", steps: 2 }), "takeback at 8"],
];
for (const [cheat, log, flaw] of cheats) {
  test(`${cheat} is caught, even with its hashes made good`, () => {
    assert.equal(firstFlaw(sealed(log)), flaw);
  });
}

test("an event that is altered or left out breaks the chain", () => {
  const events = sealed(honest);
  const altered = events.map((event) => (event.number === 7 ? { ...event, at: 1 } : event));
  assert.equal(firstFlaw(altered), "event at 7");
  assert.equal(firstFlaw(events.filter(({ number }) => number !== 7)), "takeback at 8");
});

/** What a new visit to the table makes of this log. */
function visit(table: string, log: readonly Fields[]) {
  const diceMonitor = new DiceMonitor(table, () => {});
  diceMonitor.see(sealed([{ type: "opened", id: table }, ...log]), log.length + 1);
  return diceMonitor.verdict.value?.alarm;
}

test("a history rewritten or cut short between visits raises an alarm that lasts", () => {
  const move = (action: string) => ({ type: "played", kind: "move", action });
  assert.equal(visit("a", [move("e4")]), null);
  assert.equal(visit("a", [move("e4"), move("e5")]), null);
  assert.deepEqual(visit("a", [move("d4"), move("e5")]), { flaw: "history", number: 3 });
  assert.deepEqual(visit("a", [move("d4"), move("e5")]), { flaw: "history", number: 3 });
  assert.equal(visit("b", [move("e4")]), null);
  assert.deepEqual(visit("b", []), { flaw: "history", number: 2 });
});

test("a seed is revealed only once the server has committed, and to one commitment", () => {
  const seed_hash = promiseSeed();
  const sentTo = (id: string, rest: Fields[]) => {
    const sent: Command[] = [];
    const diceMonitor = new DiceMonitor(id, (command) => sent.push(command));
    const log = [{ type: "opened", id }, { type: "seed_committed", seat: 0, seed_hash }, ...rest];
    diceMonitor.see(sealed(log), log.length);
    const state = { dice_count: 1, seeds_awaited: [0], version: log.length };
    diceMonitor.tendSeeds(state as unknown as TableState, [0]);
    return { seeds: sent.flatMap((command) => command.seed ?? []), diceMonitor };
  };
  assert.deepEqual(sentTo("c", []).seeds, []);
  assert.deepEqual(sentTo("d", [committed]).seeds, [seedFor(seed_hash)?.seed]);
  assert.deepEqual(sentTo("e", [{ ...committed, commitment: link(1) }]).seeds, []);
  const { diceMonitor } = sentTo("f", [committed, { type: "seeds_closed", chain: 1 }]);
  assert.equal(diceMonitor.verdict.value?.seedMissing, true);
});

test("nine rolls without a six happen about one time in five", () => {
  const luck = luckOf([6, 1, 2, 3, 4, 5, 1, 2, 3, 4, 6, 5].map((face) => [face]));
  assert.deepEqual(luck.faces, [2, 2, 2, 2, 2, 2]);
  assert.equal(luck.wait, 9);
  assert.equal(oneIn(luck.waitChance), 5);
  // Such a run begins at the first roll, or just after a six at one of the first three.
  assert.ok(Math.abs(luck.waitChanceInGame - (5 / 6) ** 9 * (1 + 3 / 6)) < 1e-12);
});

test("two dice and a count of sixes have their own chances", () => {
  assert.ok(Math.abs(luckOf([[1, 2]]).waitChance - 25 / 36) < 1e-12);
  assert.equal(oneIn(luckOf([[6, 6]]).sixesChance), 36);
  assert.ok(Math.abs(luckOf([[1], [2], [3]]).sixesChance - 125 / 216) < 1e-12);
});

const restored = { type: "restored" };

test("only a restore lets a chain begin early, and the old chain and seeds end with it", () => {
  const fresh = [
    { ...committed, chain: 2 },
    { type: "seeds_closed", chain: 2 },
  ];
  assert.equal(firstFlaw(sealed([...honest, restored, ...fresh])), null);
  assert.equal(firstFlaw(sealed([...honest, restored, rolled(3)])), "chain at 11");
  const oldSeed = [honest[1] ?? {}, restored, fresh[0] ?? {}, honest[3] ?? {}];
  assert.equal(firstFlaw(sealed([...honest, ...oldSeed])), "seed at 13");
});

test("a device that saw more than a backup holds says so, and that excuses no later change", () => {
  const moves = (...actions: string[]) => actions.map((action) => ({ type: "played", action }));
  const seen = (log: Fields[]) => {
    const diceMonitor = new DiceMonitor("r", () => {});
    diceMonitor.see(sealed([{ type: "opened", id: "r" }, ...log]), log.length + 1);
    const { alarm, undone, restores } = diceMonitor.verdict.value ?? {};
    return { alarm, undone, restores, told: diceMonitor.newlyUndone.value };
  };
  seen(moves("e4", "e5", "Nf3"));
  const back = [...moves("e4"), restored];
  const calm = { alarm: null, undone: 2, restores: [3] };
  assert.deepEqual(seen(back), { ...calm, told: 2 });
  assert.deepEqual(seen([...back, ...moves("c5")]), { ...calm, told: 0 });
  assert.deepEqual(seen([...back, ...moves("c6")]).alarm, { flaw: "history", number: 4 });
});
