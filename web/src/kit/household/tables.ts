// Opening a table for the household's people, and finding it again.
import { useEffect, useState } from "preact/hooks";
import { call, type Reply } from "../api";
import type { Role, Seat, TableState } from "../protocol";
import { callHousehold, callWithKey, query } from "./calls";
import { householdId } from "./device";
import { me, sendNewcomer } from "./people";
import { type Hold, seatsHere, sit, sittings, withPeople } from "./seats";

/** The body of `POST /api/v1/tables`. A human seat may have a `person`'s id in place of a name. */
export interface TableRequest {
  game: string;
  seats: readonly { kind: Seat["kind"]; person?: string | null | undefined }[];
}

export async function openTable(request: TableRequest): Promise<Reply<{ id: string }>> {
  await sendNewcomer();
  const seats = request.seats.map((seat) => ({ ...seat, person: seat.person ?? undefined }));
  const reply = await callWithKey<{ id: string }>("tables", { body: { ...request, seats } });
  if (reply.ok)
    sit(reply.id, { seats: seats.flatMap(({ kind }, at) => (kind === "human" ? at : [])) });
  return reply;
}

/** Tokens go after the #, which a browser never sends to a server. */
export function seatPath(id: string, tokens: readonly string[]): string {
  return `/table/${id}#${new URLSearchParams(tokens.map((token) => ["seat", token]))}`;
}

export function tokensIn(address: URL): readonly string[] {
  return new URLSearchParams(address.hash.slice(1)).getAll("seat");
}

/** Trades a link's tokens for the household's hold on those seats, and plays them here. */
export async function takeSeats(id: string, tokens: readonly string[]): Promise<Reply<object>> {
  const body = { tables: { [id]: tokens } };
  const listed = await call<{ games: { roles: readonly Role[] }[] }>("shelf/list", { body });
  const roles = listed.ok ? listed.games[0]?.roles : undefined;
  if (!roles) return listed;
  const taken = await callHousehold("games", { body });
  const given = roles.filter((role) => typeof role === "number");
  if (taken.ok) sit(id, { seats: [...new Set([...(sittings.peek()[id]?.seats ?? []), ...given])] });
  return taken;
}

/** A game in a list. */
export type GameCardData = Hold &
  Pick<
    TableState,
    "id" | "game" | "rules" | "position" | "phase" | "seat" | "result" | "imported" | "next"
  > & {
    seats: readonly Pick<
      Seat,
      "kind" | "name" | "side" | "level" | "stand_in" | "person" | "face"
    >[];
    /** Only once it is over. */
    offer?: TableState["offer"];
    latest: number;
    formats: readonly string[];
  };

export interface GamesPage {
  games: readonly GameCardData[];
  next: string | null;
}

/** A person's games, or with none the household's. `filters` are those of the route. */
export async function fetchGames(
  person: string | undefined,
  filters: Parameters<typeof query>[0],
): Promise<Reply<GamesPage>> {
  const path = `${person ? `people/${person}/` : ""}games${query(filters)}`;
  const page = await callHousehold<GamesPage>(path);
  if (!page.ok) return page;
  const games = page.games.map((game) => ({ ...game, seats: withPeople(game.seats, game.people) }));
  return { ...page, games };
}

/** Whether it waits for someone at this device: to move, or to answer the offer of a rematch. */
export function awaitsMe(game: GameCardData): boolean {
  const { seat, seats, offer } = game;
  const here = seatsHere(game);
  if (offer?.what === "rematch") return offer.waiting.some((each) => here.includes(each));
  return seat !== null && !seats[seat]?.stand_in && here.includes(seat);
}

export type GameToResume = GameCardData & {
  awaitsMe: boolean;
  /** The seat that offers a rematch of this finished game, or null. */
  rematchFrom: number | null;
};

const refreshMillis = 3_000;
const longestPage = 200;
/** How far back the household's games are searched for one that is played here, or for an offer. */
const recent = 20;
const rematchMillis = 86_400_000;

/** Null if the server cannot be asked. */
async function fetchToResume(person: string | undefined, most: number) {
  const count = Math.min(most + 1, longestPage);
  const pages = await Promise.all([
    ...(person ? [fetchGames(person, { standing: "in_play", count })] : []),
    fetchGames(undefined, { standing: "in_play", count: Math.max(count, recent) }),
    fetchGames(person, { standing: "finished", count: recent, from: Date.now() - rematchMillis }),
  ]);
  if (pages.some((page) => !page.ok && page.error.code !== "no_token")) return null;
  const cards = pages.flatMap((page) => (page.ok ? page.games : []));
  return [...new Map(cards.map((card) => [card.id, card])).values()]
    .filter((card) => card.id in sittings.peek() || seatsHere(card).length > 0)
    .map((card): GameToResume => {
      const rematchFrom = card.offer?.what === "rematch" ? card.offer.seat : null;
      return { ...card, awaitsMe: awaitsMe(card), rematchFrom };
    })
    .filter((game) => game.phase !== "over" || game.awaitsMe)
    .sort((a, b) => Number(b.awaitsMe) - Number(a.awaitsMe) || b.latest - a.latest);
}

/** Up to `most`, those that wait for this device first. They are kept up to date. */
export function useGamesToResume(most: number) {
  const [games, setGames] = useState<readonly GameToResume[]>([]);
  const [offline, setOffline] = useState(false);
  const [household, person] = [householdId.value, me.value?.id];
  useEffect(() => {
    if (!household) return setGames([]);
    let wanted = true;
    let timer = 0;
    const refresh = async (first: boolean) => {
      await sendNewcomer();
      const fetched = first || !document.hidden ? await fetchToResume(person, most) : undefined;
      if (!wanted) return;
      if (fetched) setGames(fetched);
      if (fetched !== undefined) setOffline(fetched === null);
      timer = window.setTimeout(() => refresh(false), refreshMillis);
    };
    void refresh(true);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [household, person, most]);
  return { games: games.slice(0, most), more: games.length > most, offline };
}
