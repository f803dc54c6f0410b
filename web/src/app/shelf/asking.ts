// What the server says of this device's games, as docs/api.md has it.
import { signal } from "@preact/signals";
import { call, type Reply } from "../../kit/api";
import type { Role, TableState } from "../../kit/protocol";
import { useReply } from "../../kit/use-service";
import type { GameSummary } from "../home/game-status";
import { holdings, mostHeld } from "./holdings";

export const standings = ["in_play", "finished", "imported"] as const;
export type Standing = (typeof standings)[number];

export type Card = GameSummary &
  Pick<TableState, "game" | "rules" | "position" | "phase" | "imported" | "next"> & {
    latest: number;
    formats: readonly string[];
    roles: readonly (Role | "reader")[];
  };

export type Listed = Card & { hostToken: string | undefined };

export interface Listing {
  games: readonly Listed[];
  counts: Readonly<Record<Standing, number>>;
  names: readonly string[];
}

export interface Tally {
  played: number;
  won: number;
  drawn: number;
}

export type Against = "against_people" | "against_computer";

export interface Scores {
  players: readonly ({ name: string } & Record<
    Against,
    Tally & { games: Readonly<Record<string, Tally>> }
  >)[];
  left_out: number;
}

interface Filters {
  game?: string | undefined;
  name?: string | undefined;
  standing?: Standing | undefined;
}

/** They outlast the page, for whoever looks at a game and comes back. */
export const filters = signal<Filters>({});

export function filterBy(change: Filters): void {
  filters.value = { ...filters.peek(), ...change };
}

export async function fetchList(wanted: Filters, count = mostHeld): Promise<Reply<Listing>> {
  const tables = holdings.peek();
  const reply = await call<Listing>("shelf/list", { body: { tables, ...wanted, count } });
  if (!reply.ok) return reply;
  const hostToken = ({ id, roles }: Card) => tables[id]?.[roles.indexOf("host")];
  return { ...reply, games: reply.games.map((card) => ({ ...card, hostToken: hostToken(card) })) };
}

export function fetchScores(game: string | undefined, all: boolean): Promise<Reply<Scores>> {
  return call("shelf/scoreboard", { body: { tables: holdings.peek(), game, all_imported: all } });
}

const round = signal(0);

export function askAgain(): void {
  round.value++;
}

/** Asks whenever `about` or this device's games change. The last reply stays meanwhile. */
export function useAnswer<T>(ask: () => Promise<Reply<T>>, about: readonly unknown[]) {
  const { reply, fresh } = useReply(ask, [...about, holdings.value, round.value]);
  return fresh || reply?.ok ? reply : null;
}
