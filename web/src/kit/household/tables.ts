// Opening a table for the household's people, and finding it again.
import { useEffect, useState } from "preact/hooks";
import { call, type Reply } from "../api";
import { addTokens, changeKeys, inheritTokens, keyring } from "../keyring";
import type { Seat, TableState } from "../protocol";
import { personOf } from "./people";

/** The body of `POST /api/v1/tables`. A human seat may have a `person`'s id in place of a name. */
export interface TableRequest {
  game: string;
  seats: readonly { kind: Seat["kind"]; person?: string | null | undefined }[];
}

export async function openTable(request: TableRequest): Promise<Reply<{ id: string }>> {
  const seats = request.seats.map(({ person, ...seat }) => ({
    ...seat,
    ...(person && { name: personOf(person)?.name }),
  }));
  type Opened = { id: string; host_token: string; tokens: (string | null)[] };
  const reply = await call<Opened>("tables", { body: { ...request, seats } });
  if (reply.ok) addTokens(reply.id, [reply.host_token, ...reply.tokens.flatMap((t) => t ?? [])]);
  return reply;
}

export type GameToResume = Pick<
  TableState,
  "id" | "game" | "rules" | "position" | "phase" | "seat" | "result"
> & {
  seats: readonly Pick<Seat, "kind" | "name" | "side" | "level" | "stand_in" | "person" | "face">[];
  /** It waits for someone at this device: to move, or to answer the offer of a rematch. */
  awaitsMe: boolean;
  /** The seat that offers a rematch of this finished game, or null. */
  rematchFrom: number | null;
};

const refreshMillis = 3_000;

async function fetchGames(ids: readonly string[]): Promise<GameToResume[] | null> {
  const replies = await Promise.all(ids.map((id) => call<TableState>(`tables/${id}`)));
  if (replies.some((reply) => !reply.ok && reply.error.code !== "not_found")) return null;
  return replies.flatMap((reply) => {
    if (!reply.ok) return [];
    if (reply.next) inheritTokens(reply.id, reply.next);
    if (reply.phase === "over") changeKeys(reply.id, { over: true });
    const awaitsMe = keyring.peek()[reply.id]?.seats.includes(reply.seat ?? -1) ?? false;
    return { ...reply, awaitsMe, rematchFrom: null };
  });
}

/** Up to `most`, those that wait for this device first. They are kept up to date. */
export function useGamesToResume(most: number) {
  const [games, setGames] = useState<readonly GameToResume[]>([]);
  const [offline, setOffline] = useState(false);
  const ids = Object.entries(keyring.value)
    .filter(([, keys]) => !keys.over && keys.tokens.length > 0)
    .sort(([, a], [, b]) => b.visited - a.visited)
    .map(([id]) => id);
  useEffect(() => {
    let wanted = true;
    let timer = 0;
    const refresh = async () => {
      const fetched = await fetchGames(ids.slice(0, most));
      if (!wanted) return;
      if (fetched) setGames(fetched.sort((a, b) => Number(b.awaitsMe) - Number(a.awaitsMe)));
      setOffline(fetched === null);
      timer = window.setTimeout(refresh, refreshMillis);
    };
    void refresh();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [ids.join(), most]);
  return { games, more: ids.length > most, offline };
}
