// The choices on the set-up sheet, and the request that they make.
import type { GameScreens, GameSetup, Side } from "../../kit/contract";
import { computerPace } from "../../kit/motion";
import { knownNames } from "../../kit/names";
import type { SetupRequest } from "../../kit/navigation";
import type { SeatKind, TimeControl } from "../../kit/protocol";
import { stored } from "../../kit/storage";
import { promiseSeed } from "../dice/seeds";
import { lonePlayer, matchedLevel } from "./matching";

export interface DraftSeat {
  kind: SeatKind;
  name: string;
  level: number;
  side: Side;
}

export interface DraftClock {
  custom: boolean;
  /** One time for everybody, or one for each row of the sheet. */
  minutes: readonly number[];
  seconds: number;
  bonus: "increment" | "delay";
}

/** Who is played against: a low or a high level, someone at this device, or a guest. */
type Company = "low" | "high" | "here" | "guest";

export interface Draft {
  seats: readonly DraftSeat[];
  toss: boolean;
  /** Under "Match me", the level for a name that has no results yet. */
  matchFrom?: number | null;
  /** Kept apart, so that wanting the coach against the computer never speaks for another person. */
  coach?: Partial<Record<Company, boolean>>;
  rules: object;
  /** A row of the sheet, or null to roll for it. */
  starter: number | null;
  realDice: boolean;
  /** 0 for no turn timer. */
  turnSeconds: number;
  clock: DraftClock | null;
}

export interface DraftProps {
  draft: Draft;
  change(change: Partial<Draft>): void;
}

export const lastDrafts = stored<Readonly<Record<string, Draft>>>("setup", 1, {});

/** Gives the seats the sides that so many usually take. */
export function reseated(setup: GameSetup, seats: readonly Omit<DraftSeat, "side">[]): DraftSeat[] {
  const sides = setup.usualSides?.(seats.length) ?? setup.sides;
  return seats.map((seat, row) => ({ ...seat, side: sides[row] ?? row }));
}

/** Whoever had that side takes this row's in exchange. */
export function withSide(seats: readonly DraftSeat[], row: number, side: Side): DraftSeat[] {
  const given = seats[row]?.side ?? side;
  return seats.map((seat, index) => {
    if (index === row) return { ...seat, side };
    return seat.side === side ? { ...seat, side: given } : seat;
  });
}

export function computerSeat(setup: GameSetup): Omit<DraftSeat, "side"> {
  return { kind: "computer", name: "", level: setup.usualLevel };
}

export function firstDraft(request: SetupRequest, setup: GameSetup): Draft {
  const isNew = request.newcomer !== undefined;
  const computer = { ...computerSeat(setup), ...(isNew && { level: 1 }) };
  const seats = Array.from({ length: setup.leastSeats }, () => computer);
  seats[0] = { ...computer, kind: "human", name: request.newcomer ?? knownNames.peek()[0] ?? "" };
  const draft = (isNew ? null : lastDrafts.peek()[request.game]) ?? {
    seats: reseated(setup, seats),
    toss: false,
    rules: setup.presets()[0]?.rules ?? {},
    starter: null,
    realDice: false,
    turnSeconds: 0,
    clock: null,
  };
  const ruled = { ...draft, rules: request.rules ?? draft.rules };
  if (request.side === undefined) return ruled;
  return { ...ruled, toss: false, seats: withSide(draft.seats, 0, request.side) };
}

/** Who could be matched, whether or not they have asked to be. */
export function matchable(draft: Draft, setup: GameSetup): DraftSeat | undefined {
  return setup.levels.length > 1 ? lonePlayer(draft.seats) : undefined;
}

/** Under "Match me" the computers take the player's level. */
export function withMatchedLevel(game: string, draft: Draft, setup: GameSetup): Draft {
  const player = matchable(draft, setup);
  if (!player || !draft.matchFrom) return draft;
  const level = Math.min(matchedLevel(game, null) ?? draft.matchFrom, setup.levels.length);
  return { ...draft, seats: draft.seats.map((seat) => ({ ...seat, level })) };
}

/** Null where there is no coach, or nobody here to ask for it. */
export function companyOf({ seats }: Draft, { coachedUpTo }: GameSetup): Company | null {
  if (!coachedUpTo || !seats.some(({ kind }) => kind === "human")) return null;
  if (!lonePlayer(seats)) return seats.some(({ kind }) => kind === "open") ? "guest" : "here";
  return seats.some(({ kind, level }) => kind === "computer" && level > coachedUpTo)
    ? "high"
    : "low";
}

export function wantsCoach(draft: Draft, setup: GameSetup): boolean {
  const company = companyOf(draft, setup);
  return company !== null && (draft.coach?.[company] ?? company === "low");
}

function shuffled<T>(items: readonly T[]): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(Math.floor(Math.random() * left.length), 1));
}

function timeControl(clock: DraftClock, row: number): TimeControl {
  const bonus = Math.round(clock.seconds * 1000);
  return {
    initial_ms: Math.round((clock.minutes[row] ?? clock.minutes[0] ?? 0) * 60_000),
    increment_ms: clock.bonus === "increment" ? bonus : 0,
    delay_ms: clock.bonus === "delay" ? bonus : 0,
  };
}

/** The body of `POST /api/v1/tables`, with the seats in playing order. */
export function tableRequest(request: SetupRequest, draft: Draft, screens: GameScreens): object {
  const { setup, hasDice } = screens;
  const { clock } = draft;
  const chosen = draft.seats.map(({ side }) => side);
  const sides = draft.toss ? shuffled(chosen) : chosen;
  const rows = draft.seats
    .map((seat, row) => ({ ...seat, row, side: sides[row] ?? seat.side }))
    .sort((a, b) => setup.sides.indexOf(a.side) - setup.sides.indexOf(b.side));
  const starter = rows.findIndex(({ row }) => row === draft.starter);
  return {
    game: request.game,
    rules: draft.rules,
    start: request.start,
    seats: rows.map(({ kind, name, level, side }) => ({
      kind,
      ...(setup.usualSides && { side }),
      ...(kind === "computer" && { level }),
      ...(kind === "human" && { name: name.trim() }),
      ...(kind === "human" && hasDice && { seed_hash: promiseSeed() }),
    })),
    ...(hasDice && { real_dice: draft.realDice }),
    ...(hasDice && starter >= 0 && { starter }),
    ...(clock && { clock: rows.map(({ row }) => timeControl(clock, row)) }),
    ...(draft.turnSeconds > 0 && { turn_ms: draft.turnSeconds * 1000 }),
    ...(wantsCoach(draft, setup) && { coach: true }),
    pace_ms: computerPace({ hasDice, realDice: draft.realDice }),
  };
}
