// A table's game as PGN, to keep or to go over.
import type { Table } from "../../app/contract";
import { call, service } from "../../app/kit/api";
import { download } from "../../app/kit/files";
import { navigate } from "../../app/kit/navigation";
import type { Chess } from "../api";
import { bottomOf } from "./state";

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

function resultTag({ live: { result } }: Table<Chess>): string {
  if (!result || result.reason === "ended") return "*";
  if (result.winners.length === 0) return "1/2-1/2";
  return result.winners[0] === "white" ? "1-0" : "0-1";
}

const nameOf = ({ players }: Table<Chess>, colour: string) =>
  players.find(({ side }) => side === colour)?.name ?? "?";

async function pgnOf(table: Table<Chess>): Promise<string | null> {
  const log = await call<{ events: Event[] }>(`tables/${table.id}/events`);
  if (!log.ok) {
    table.tell(log.error.message);
    return null;
  }
  const [opened] = log.events;
  const moves = standingMoves(log.events);
  const written = await service<{ pgn: string }>("chess", "pgn-write", {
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
  if (!written.ok) table.tell(written.error.message);
  return written.ok ? written.pgn : null;
}

export async function save(table: Table<Chess>): Promise<void> {
  const pgn = await pgnOf(table);
  if (pgn) download(`${nameOf(table, "white")} ${nameOf(table, "black")}`, "pgn", pgn);
}

export async function review(table: Table<Chess>): Promise<void> {
  const [pgn, work] = await Promise.all([pgnOf(table), import("../analysis/work")]);
  if (!pgn) return;
  const problem = await work.openGame(new Blob([pgn]));
  if (problem) return table.tell(problem);
  work.bottom.set(bottomOf(table));
  navigate("/chess/analysis");
}
