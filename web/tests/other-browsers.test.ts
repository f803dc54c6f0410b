// A whole game of each kind against the computer, in Firefox and in WebKit, in both editions.
import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { test } from "node:test";
import type { Ludo } from "../src/ludo/shapes";
import { shortRules } from "./app/helpers";
import { quickSettings, repeatsSkipped, Server } from "./harness";
import { askAsATab, Pocket } from "./pocket/editions";
import { unbuilt } from "./pocket/static-site";
import { Driver, eventually, onPath, otherBrowsers } from "./webdriver";

type State = { legal: string[]; phase: string; turn: string } & Ludo["view"];

interface Game {
  terms: object;
  level?: number;
  /** What to click for a move. */
  move?(state: State): string[];
}

const late = [-1, 40, 44, 48];

// Both computers that choose their moves do it with a net.
const games: Game[] = [
  {
    terms: { game: "chess" },
    level: 11,
    move({ legal }) {
      // The king walks out, to be mated soon.
      const kingward = ["f2f3", "e1f2", "f2g3", "g3h4"].find((move) => legal.includes(move));
      const move = kingward ?? legal.find((one) => one.length === 4) ?? "";
      return [move.slice(0, 2), move.slice(2)].map((at) => `button[data-square="${at}"]`);
    },
  },
  {
    terms: {
      game: "ludo",
      rules: { pieces_to_win: 1 },
      start: { pieces: { red: late, yellow: late } },
    },
    level: 3,
    move: ({ moves, turn }) => [
      `[data-piece="${turn} ${Math.max(...moves.map(({ from }) => from))}"]`,
    ],
  },
  { terms: { game: "snakes", rules: shortRules } },
];

function tableNow() {
  const { phase, canAct, awaiting, version, turnSince } =
    document.querySelector<HTMLElement>(".table")?.dataset ?? {};
  const awaited = phase === "over" ? phase : canAct === "true" && awaiting;
  return awaited ? { awaited, at: `${version} ${turnSince}` } : null;
}

async function playThrough(driver: Driver, server: Server, game: Game): Promise<void> {
  const seats = [{ kind: "human" }, { kind: "computer", level: game.level }];
  type Opened = { id: string; tokens: string[] };
  const request = { ...game.terms, seats, pace_ms: 0 };
  const { id, tokens } = await server.call<Opened>("tables", request);
  await driver.goto(`${server.url}${server.prefix}/table/${id}#seat=${tokens[0]}`);
  for (let last = "", did = "opening", turns = 0; ; ++turns) {
    const { awaited, at } = await eventually(`a turn after ${did}`, async () => {
      const now = await driver.evaluate(tableNow, null);
      return now?.at === last ? null : now;
    });
    if (awaited === "over") break;
    if (turns === 1) {
      await driver.reload();
      continue;
    }
    last = at;
    const state = await server.call<State>(`tables/${id}`);
    const clicks = awaited === "roll" ? ["button.dice-tray"] : (game.move?.(state) ?? []);
    did = `${clicks.join(" and ")} at ${at}, with ${state.legal}`;
    for (const selector of clicks) await driver.click(selector);
  }
  assert.equal((await server.call<State>(`tables/${id}`)).phase, "over");
}

async function playAll(driver: Driver, server: Server): Promise<void> {
  await server.start();
  try {
    await driver.goto(`${server.url}${server.prefix}/`);
    await driver.evaluate((value) => localStorage.setItem("parlour.unsent", value), quickSettings);
    if (server instanceof Pocket) {
      const isKept = () => navigator.serviceWorker.controller?.state === "activated";
      await eventually("the service worker", () => driver.evaluate(isKept, null));
      server.site.stop();
    }
    await driver.reload();
    for (const game of games) await playThrough(driver, server, game);
  } finally {
    await server.kill();
    rmSync(server.data, { recursive: true });
  }
}

for (const name of ["Firefox", "WebKit"] as const) {
  const missing = otherBrowsers[name].needs.filter((program) => !onPath(program));
  const skip = missing.length > 0 && `${missing.join(" and ")} must be on the PATH`;
  const timeout = 600_000;

  test(`whole games in ${name}`, { skip: skip || repeatsSkipped, timeout }, () =>
    Driver.use(name, (driver) => playAll(driver, new Server())),
  );
  test(`pocket: whole games in ${name}`, { skip: skip || unbuilt, timeout }, () =>
    Driver.use(name, (driver) => {
      const pocket = new Pocket();
      pocket.ask = (asked) => driver.evaluate(askAsATab, asked);
      return playAll(driver, pocket);
    }),
  );
}
