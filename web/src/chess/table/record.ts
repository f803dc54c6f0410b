// A table's game as PGN, to keep or to go over.
import type { Result, Table } from "../../app/contract";
import { call, type Reply, service } from "../../app/kit/api";
import { download } from "../../app/kit/files";
import { navigate } from "../../app/kit/navigation";
import type { Chess } from "../api";
import { bottomOf } from "./state";

/** As much of a table as its PGN is made from. */
type Played = Pick<Table<Chess>, "id" | "start" | "rules" | "players"> & {
  live: { result: Result | null };
};

interface Control {
  initial_ms: number;
  increment_ms: number;
  delay_ms: number;
}

type Event =
  | { type: "opened"; at: number; clock: Control[] | null }
  | { type: "played"; kind: string; seat: number; action: string; left_ms?: number[] }
  | { type: "taken_back"; steps: number };

function standingMoves(events: Event[]) {
  const steps = [];
  for (const event of events) {
    if (event.type === "played") steps.push(event);
    if (event.type === "taken_back") steps.length -= event.steps;
  }
  return steps.filter(({ kind }) => kind === "move");
}

function dateTag(moment: number): string {
  const day = new Date(moment);
  const parts = [day.getFullYear(), day.getMonth() + 1, day.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join(".");
}

/** PGN cannot say a delay, or a time for each player. */
function timeControlTag(controls: Control[] | null): string {
  if (!controls) return "-";
  const [first, second] = controls.map(({ initial_ms, increment_ms, delay_ms }) => {
    if (delay_ms) return "?";
    return `${initial_ms / 1000}${increment_ms ? `+${increment_ms / 1000}` : ""}`;
  });
  return first && first === second ? first : "?";
}

function resultTag({ live: { result } }: Played): string {
  if (!result || result.reason === "ended") return "*";
  if (result.winners.length === 0) return "1/2-1/2";
  return result.winners[0] === "white" ? "1-0" : "0-1";
}

const nameOf = ({ players }: Played, colour: string) =>
  players.find(({ side }) => side === colour)?.name ?? "?";

export async function pgnOf(table: Played): Promise<Reply<{ pgn: string }>> {
  const log = await call<{ events: Event[] }>(`tables/${table.id}/events`);
  if (!log.ok) return log;
  const [opened] = log.events;
  const moves = standingMoves(log.events);
  return service("chess", "pgn-write", {
    tags: {
      White: nameOf(table, "white"),
      Black: nameOf(table, "black"),
      ...(opened?.type === "opened" && {
        Date: dateTag(opened.at),
        TimeControl: timeControlTag(opened.clock),
      }),
      ...(table.live.result?.reason === "timeout" && { Termination: "time forfeit" }),
    },
    result: resultTag(table),
    start: table.start,
    chess960: table.rules.chess960,
    moves: moves.map(({ action }) => action),
    clocks_ms: moves.map(({ seat, left_ms }) => left_ms?.[seat] ?? null),
  });
}

export async function save(table: Table<Chess>): Promise<void> {
  const written = await pgnOf(table);
  if (!written.ok) return table.tell(written.error.message);
  download(`${nameOf(table, "white")} ${nameOf(table, "black")}`, "pgn", written.pgn);
}

export async function analyse(table: Table<Chess>): Promise<void> {
  const [written, work] = await Promise.all([pgnOf(table), import("../analysis/work")]);
  const problem = written.ok ? await work.openGame(new Blob([written.pgn])) : written.error.message;
  if (problem) return table.tell(problem);
  work.bottom.set(bottomOf(table));
  navigate("/chess/analysis");
}
