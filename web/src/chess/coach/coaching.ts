// The coach at a table: what it has to say about the position that this device must move in.
import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { Table } from "../../app/contract";
import { service, timeLimit } from "../../app/kit/api";
import { announce, speak } from "../../app/kit/speech";
import type { Chess } from "../api";
import { type Square, sideToMove } from "../placement";
import { isMine } from "../table/state";
import { type Advice, adviceOf, type Explanation, type Hint, type Threats } from "./remarks";
import { say } from "./say";

/** Enough to tell a recapture from a win, and to see a repetition coming. */
const movesTold = 16;
const mostLooseNamed = 2;
/** With less time than this, reading would cost more than the blunder. */
const hurryMillis = 30_000;
/** How long a move waits to be judged before it is played regardless. */
const patienceMillis = { timed: 600, untimed: 4000 };

interface Notes {
  warning?: Advice & { loose: readonly Square[] };
  hint?: { steps: readonly Advice[]; given: number };
  /** A move that is on the board but has not been sent. */
  blunder?: (Advice & { uci: string }) | undefined;
}

const latest = signal<Notes & { about: string }>({ about: "" });

const placeOf = ({ id, position }: Table<Chess>) => `${id} ${position.fen}`;

export function isCoaching(table: Table<Chess>): boolean {
  const { coached, settled, seat, position, television } = table;
  const moving = settled && seat !== null && isMine(table, sideToMove(position.fen));
  return coached && moving && !television;
}

export function notesAt(table: Table<Chess>): Notes {
  return isCoaching(table) && latest.value.about === placeOf(table) ? latest.value : {};
}

/** An answer that comes after play has moved on is dropped. */
function note(table: Table<Chess>, notes: Notes, aloud = ""): void {
  if (latest.peek().about !== placeOf(table)) return;
  latest.value = { ...latest.peek(), ...notes };
  if (!aloud) return;
  announce(aloud);
  speak(aloud);
}

function ask<T>(table: Table<Chess>, name: string, more: object, signal?: AbortSignal) {
  const moves = table.steps.filter(({ kind }) => kind === "move").slice(-movesTold);
  const situation = {
    fen: (moves[0]?.before ?? table.position).fen,
    rules: { ...table.rules, touch_move: false },
    moves: moves.map(({ action }) => action),
  };
  return service<T>("chess", name, { ...situation, ...more }, signal);
}

/** It comes unasked on every turn, so it is brief. The arrows and rings show the rest. */
function warningOf({ threat, warning, loose }: Threats, fen: string) {
  const danger = threat ?? warning;
  const advice = danger && adviceOf({ ...danger, phrases: danger.phrases.slice(0, 1) }, "yellow");
  const untold = loose.filter(({ colour }) => !danger || colour !== sideToMove(fen));
  const pieces = untold.slice(0, mostLooseNamed).map((piece) => say("chess.coaching.piece", piece));
  const others = untold.length > 0 && say("chess.coaching.loose", { pieces, count: pieces.length });
  return {
    text: [advice?.text, others].filter(Boolean).join(" "),
    // A loose piece has its ring already.
    shapes: advice?.shapes.filter(({ from, to }) => from !== to || danger !== warning) ?? [],
    loose: loose.map(({ square }) => square),
  };
}

/** Keeps the coach's notes up with the game. The board calls it, once for the whole page. */
export function useCoach(table: Table<Chess>): Notes {
  const about = table.coached ? placeOf({ ...table, position: table.live.position }) : "";
  useLayoutEffect(() => {
    latest.value = { about };
  }, [about]);
  const notes = notesAt(table);
  const unwarned = isCoaching(table) && table.canAct && !notes.warning;
  useEffect(() => {
    if (!unwarned) return;
    const stop = new AbortController();
    void ask<Threats>(table, "threats", {}, stop.signal).then((reply) => {
      if (!reply.ok) return;
      const warning = warningOf(reply, table.position.fen);
      note(table, { warning }, warning.text);
    });
    return () => stop.abort();
  }, [about, unwarned]);
  return notes;
}

/** The idea, then the piece, then the move. */
export async function giveHint(table: Table<Chess>): Promise<void> {
  let { hint } = notesAt(table);
  table.tell("");
  if (!hint) {
    if (table.seat === null || !(await table.takeHint("move", table.seat))) return;
    const reply = await ask<Hint>(table, "hint", {});
    if (!reply.ok) return table.tell(reply.error.message);
    hint = { steps: reply.steps.map((step) => adviceOf(step)), given: 0 };
  }
  const given = Math.min(hint.given + 1, hint.steps.length);
  note(table, { hint: { ...hint, given } }, hint.steps[given - 1]?.text);
}

/**
 * A move is judged before it is sent. So there is nothing to undo at the table: the other side
 * cannot have replied, or mated, and need not be asked.
 */
export async function playCoached(table: Table<Chess>, uci: string) {
  const left = table.timeLeft();
  if (isCoaching(table) && table.live.legal.includes(uci) && left > hurryMillis) {
    const patience = timeLimit(patienceMillis[left < Infinity ? "timed" : "untimed"]);
    const reply = await ask<Explanation>(table, "explain", { move: uci }, patience);
    if (reply.ok && reply.think_again && latest.peek().about === placeOf(table)) {
      const blunder = { ...adviceOf(reply.reason), uci };
      table.tell("");
      note(table, { blunder }, say("chess.coaching.offer", { reason: blunder.text }));
      return "held";
    }
  }
  return (await table.act(uci)) ? "played" : "refused";
}

export function takeBack(table: Table<Chess>): void {
  note(table, { blunder: undefined }, say("chess.coaching.taken_back"));
}

/** The one thing that the coach is saying now. */
export function speechOf({ blunder, hint, warning }: Notes) {
  if (blunder) return { ...blunder, kind: "blunder" } as const;
  const step = hint?.steps[hint.given - 1];
  if (step) return { ...step, kind: "hint" } as const;
  return warning?.text ? ({ ...warning, kind: "warning" } as const) : null;
}
