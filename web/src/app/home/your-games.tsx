// This device's games, as small live boards.
import { useEffect, useState } from "preact/hooks";
import type { Player } from "../contract";
import { cardOf, outcomeOf, playersOf } from "../games";
import { call } from "../kit/api";
import { changeKeys, forgetTable, inheritTokens, keyring } from "../net/keyring";
import type { TableState } from "../net/protocol";
import { say } from "../say";
import { Button, IconButton, Link } from "../ui/button";
import { Notice } from "../ui/notice";

const refreshMillis = 3_000;
const pageOfGames = 12;

/** A table that this server does not know may be in another data folder, so its keys are kept. */
const unknown = new Set<string>();

function tablesWhere(over: boolean): string[] {
  return Object.entries(keyring.value)
    .filter(([id, keys]) => keys.over === over && keys.tokens.length > 0 && !unknown.has(id))
    .sort(([, a], [, b]) => b.visited - a.visited)
    .map(([id]) => id);
}

/** Null if the server cannot be asked. */
async function fetchStates(ids: readonly string[]): Promise<TableState[] | null> {
  const replies = await Promise.all(ids.map((id) => call<TableState>(`tables/${id}`)));
  if (replies.some((reply) => !reply.ok && reply.error.code !== "not_found")) return null;
  return replies.flatMap((reply, index) => {
    if (!reply.ok) {
      unknown.add(ids[index] ?? "");
      return [];
    }
    if (reply.next) inheritTokens(reply.id, reply.next);
    if (reply.phase === "over") changeKeys(reply.id, { over: true });
    return [reply];
  });
}

function useStates(ids: readonly string[], live: boolean) {
  const [states, setStates] = useState<readonly TableState[]>([]);
  const [offline, setOffline] = useState(false);
  useEffect(() => {
    let wanted = true;
    let timer = 0;
    const refresh = async (first: boolean) => {
      const fetched = first || !document.hidden ? await fetchStates(ids) : undefined;
      if (!wanted) return;
      if (fetched) setStates(fetched);
      if (fetched !== undefined) setOffline(fetched === null);
      if (live || !fetched) timer = window.setTimeout(() => refresh(false), refreshMillis);
    };
    refresh(true);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [ids.join(), live]);
  return { states: states.filter(({ id }) => ids.includes(id)), offline };
}

function awaitsMe({ id, seat, seats }: TableState): boolean {
  return (
    seat !== null && !seats[seat]?.stand_in && Boolean(keyring.value[id]?.seats.includes(seat))
  );
}

function statusOf(state: TableState, players: readonly Player[]): string {
  const { result, seat } = state;
  if (result) return outcomeOf(result, players);
  if (awaitsMe(state)) return say("app.turn.yours");
  const awaited = players[seat ?? -1];
  return awaited ? say("app.turn.theirs", { name: awaited.name }) : say("app.games.seating");
}

function GameTile({ state }: { state: TableState }) {
  const card = cardOf(state.game);
  if (!card) return null;
  const { id, rules, position } = state;
  const players = playersOf(card, state.seats);
  const names = players.flatMap(({ kind, name }) => (kind === "open" ? [] : name));
  return (
    <li class={awaitsMe(state) ? "game-tile card yours" : "game-tile card"}>
      <Link href={`/table/${id}`}>
        <span class="board-frame" aria-hidden="true">
          <card.Thumbnail game={{ rules, position, sides: players.map(({ side }) => side) }} />
        </span>
        <span class="game-words">
          <b>{statusOf(state, players)}</b>
          <span>{card.name}</span>
          <small>{say("app.games.players", { names })}</small>
        </span>
      </Link>
      {state.phase === "over" && (
        <IconButton icon="trash" label={say("app.games.forget")} onClick={() => forgetTable(id)} />
      )}
    </li>
  );
}

function Shelf({ title, over }: { title: string; over: boolean }) {
  const [most, setMost] = useState(pageOfGames);
  const ids = tablesWhere(over);
  const { states, offline } = useStates(ids.slice(0, most), !over);
  if (states.length === 0 && !offline) return null;
  return (
    <section class="stack">
      <h2>{title}</h2>
      {offline && <Notice text={say("app.offline")} busy />}
      <ul class="game-tiles">
        {states
          .sort((a, b) => Number(awaitsMe(b)) - Number(awaitsMe(a)))
          .map((state) => (
            <GameTile key={state.id} state={state} />
          ))}
      </ul>
      {ids.length > most && (
        <Button onClick={() => setMost(most + pageOfGames)}>{say("app.games.more")}</Button>
      )}
    </section>
  );
}

export function YourGames() {
  const [finished, setFinished] = useState(false);
  return (
    <>
      <Shelf title={say("app.games.in_progress")} over={false} />
      {finished && <Shelf title={say("app.games.finished")} over />}
      {!finished && tablesWhere(true).length > 0 && (
        <Button look="quiet" icon="history" class="finished" onClick={() => setFinished(true)}>
          {say("app.games.finished")}
        </Button>
      )}
    </>
  );
}
