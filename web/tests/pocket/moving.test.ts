// A family's things move between the pocket edition and a server, and from one version to the next.
import assert from "node:assert/strict";
import { readFileSync, rmSync } from "node:fs";
import { Server } from "../harness";
import { pocketTest } from "./editions";

interface Household {
  id: string;
  key: string;
}
type Table = { id: string; played: string[]; version: number; phase: string };

function householdAt(host: Server, { id, key }: Household) {
  const call = <T>(path: string, body?: object) =>
    host.call<T>(`households/${id}/${path}`, body, key);
  return {
    call,
    async move(table: string, action: string) {
      const { version } = await host.call<Table>(`tables/${table}`);
      await host.call(`tables/${table}/actions`, { action, version }, key);
    },
    async file() {
      const { text, next } = await call<{ text: string; next: null }>("export", {});
      assert.equal(next, null);
      return text;
    },
    async take(text: string) {
      assert.deepEqual((await call<{ problems: [] }>("import", { text })).problems, []);
    },
  };
}

pocketTest("a household's file goes to a server, and comes back", async (parlour, pocket) => {
  await parlour.device();
  const server = new Server();
  await server.start();
  try {
    const own = await pocket.call<Household>("households", {});
    const here = householdAt(pocket, own);
    const there = householdAt(server, await server.call<Household>("households", {}));
    const zoe = await here.call<{ id: string }>("people", { name: "Zoë" });
    const seats = [{ kind: "human", person: zoe.id }, { kind: "human" }];
    const open = (terms: object) => pocket.call<Table>("tables", { ...terms, seats }, own.key);
    const [chess, snakes] = [
      await open({ game: "chess" }),
      await open({ game: "snakes", starter: 0 }),
    ];
    await here.move(chess.id, "e4");
    await here.move(snakes.id, "roll");

    await there.take(await here.file());
    await there.move(chess.id, "e5");
    await there.move(snakes.id, "roll");
    const facts = `people/${zoe.id}/facts`;
    await there.call(facts, { facts: { note: { value: "from the server" } } });

    await here.take(await there.file());
    await here.move(chess.id, "Nf3");
    await pocket.restart();
    const played = async (host: Server, { id }: Table) =>
      (await host.call<Table>(`tables/${id}`)).played;
    assert.equal((await played(pocket, chess)).length, 3);
    assert.equal((await played(pocket, snakes)).length, 2);
    assert.deepEqual(await played(pocket, snakes), await played(server, snakes));
    assert.match(JSON.stringify(await here.call(facts)), /from the server/);
  } finally {
    await server.kill();
    rmSync(server.data, { recursive: true });
  }
});

/** Each value is in base 64. */
type Dump = [key: string, value: string, isDeflated: boolean][];

/** Runs in a page, and makes the database as format 1 had it. */
function restore(dump: Dump): Promise<unknown> {
  const opening = indexedDB.open("parlour", 1);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("notes").put(9, "revision");
    const values = opening.result.createObjectStore("values");
    for (const [key, value, isDeflated] of dump) {
      const bytes = Uint8Array.from(atob(value), (letter) => letter.charCodeAt(0));
      values.put(isDeflated ? { deflated: bytes } : bytes, key);
    }
  };
  return new Promise((onsuccess) => Object.assign(opening, { onsuccess }));
}

pocketTest("what format 1 stored opens whole, and its game goes on", async (parlour, pocket) => {
  const kept = JSON.parse(readFileSync("web/tests/pocket/format-1.json", "utf8"));
  pocket.cutsNetwork = false;
  pocket.site.meddle = () => "";
  const page = await parlour.device({ serviceWorkers: "block" });
  await page.evaluate(restore, kept.values);
  pocket.site.meddle = (_, contents) => contents;
  await page.reload();

  const household = householdAt(pocket, kept.household);
  const { people } = await household.call<{ people: { name: string }[] }>("people");
  assert.deepEqual(
    people.map(({ name }) => name),
    ["Zoë"],
  );
  assert.equal((await household.call<{ games: [] }>("games")).games.length, 2);
  const finished = await pocket.call<Table>(`tables/${kept.finished.id}`);
  assert.deepEqual([finished.phase, finished.played], ["over", kept.finished.played]);
  await household.move(kept.chess, "e5");
  await page.goto(`/table/${kept.chess}`);
  await page.locator('[data-piece^="e5 "]').waitFor();
});
