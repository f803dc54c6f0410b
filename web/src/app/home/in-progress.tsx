// This device's games in progress, as small live boards.
import { useEffect, useState } from "preact/hooks";
import { call } from "../../kit/api";
import { changeKeys, inheritTokens, keyring } from "../../kit/keyring";
import { playersOf } from "../../kit/players";
import type { TableState } from "../../kit/protocol";
import { say } from "../../kit/say";
import { Button, Link } from "../../kit/ui/button";
import { Notice } from "../../kit/ui/notice";
import { cardOf } from "../../registry";
import { awaitsMe, namesOf, statusOf } from "./game-status";

const refreshMillis = 3_000;
const pageOfGames = 12;

/** A table that this server does not know may be in another data folder, so its keys are kept. */
const unknown = new Set<string>();

function tablesInPlay(): string[] {
  return Object.entries(keyring.value)
    .filter(([id, keys]) => !keys.over && keys.tokens.length > 0 && !unknown.has(id))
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

function useStates(ids: readonly string[]) {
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
      timer = window.setTimeout(() => refresh(false), refreshMillis);
    };
    refresh(true);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [ids.join()]);
  return { states: states.filter(({ id }) => ids.includes(id)), offline };
}

function GameTile({ state }: { state: TableState }) {
  const card = cardOf(state.game);
  if (!card) return null;
  const { id, rules, position } = state;
  const players = playersOf(card, state.seats);
  return (
    <li class={awaitsMe(state) ? "game-tile card yours" : "game-tile card"}>
      <Link href={`/table/${id}`}>
        <span class="board-frame" aria-hidden="true">
          <card.Thumbnail game={{ rules, position, sides: players.map(({ side }) => side) }} />
        </span>
        <span class="game-words">
          <b>{statusOf(state, players)}</b>
          <span>{card.name}</span>
          <small>{namesOf(players)}</small>
        </span>
      </Link>
    </li>
  );
}

export function InProgress() {
  const [most, setMost] = useState(pageOfGames);
  const ids = tablesInPlay();
  const { states, offline } = useStates(ids.slice(0, most));
  if (states.length === 0 && !offline) return null;
  return (
    <section class="stack">
      <h2>{say("app.games.in_progress")}</h2>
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
