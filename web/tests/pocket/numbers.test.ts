import assert from "node:assert/strict";
import { test } from "node:test";
import { fromProgram, withModule } from "./numbers";
import { unbuilt } from "./static-site";

const kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

test("pocket: perft, bench and seeded Ludo give the program's numbers", { skip: unbuilt }, () =>
  withModule(async (count) => {
    const perft = fromProgram("chess", "perft", "--fen", kiwipete, "--depth", "4");
    assert.equal(await count("perft", kiwipete, "4"), perft);

    const nodesIn = (line: string) => Number.parseInt(line, 10);
    const nodes = nodesIn(fromProgram("uci", "bench"));
    assert.ok(nodes > 0);
    assert.equal(nodesIn(await count("bench")), nodes);

    const flags = "--players 1,2,3,4 --seed 7 --games 3 --budget 2000 --json".split(" ");
    const { rolls, wins } = JSON.parse(fromProgram("ludo", "simulate", ...flags));
    assert.equal(await count("ludo", "7", "3", "2000"), [rolls, ...wins].join(" "));
  }),
);
