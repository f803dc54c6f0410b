// The choices on the set-up sheet, and the request that they make.
import { forChild } from "../../kit/child";
import type { GameCard, GameScreens, GameSetup, Player, Side } from "../../kit/contract";
import { personal } from "../../kit/household/kept";
import { me, personOf } from "../../kit/household/people";
import { computerPace } from "../../kit/motion";
import type { SetupRequest } from "../../kit/navigation";
import type { SeatKind, TimeControl } from "../../kit/protocol";
import { shuffled } from "../../kit/random";
import { promiseSeed } from "../dice/seeds";
import { lonePlayer, matchedLevel } from "./matching";

export interface Sitter {
  kind: SeatKind;
  /** Someone of the household. Anyone else at this device is a guest, with a name and a face. */
  person?: string | null;
  name: string;
  face?: string;
  level: number;
}

export interface DraftSeat extends Sitter {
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
  /** Those who left when fewer were wanted, and come back first. */
  spare?: readonly Sitter[];
  toss: boolean;
  /** Under "Match me", the level for a name that has no results yet. */
  matchFrom?: number | null;
  /** Kept apart, so that wanting the coach against the computer never speaks for another person. */
  coach?: Partial<Record<Company, boolean>>;
  rules: object;
  /** The latest house rules, which a look at a preset must not lose. */
  ownRules?: object;
  /** A name that was typed for the rules, under which they are saved when the game starts. */
  rulesName?: string;
  /** A row of the sheet, or null to roll for it. */
  starter: number | null;
  realDice: boolean;
  /** 0 for no turn timer. */
  turnSeconds: number;
  clock: DraftClock | null;
}

export interface DraftProps {
  card: GameCard;
  screens: GameScreens;
  draft: Draft;
  /** Each row as it will be at the table. */
  players: readonly Player[];
  change(change: Partial<Draft>): void;
}

export const lastDrafts = personal<Readonly<Record<string, Draft>>>("setup", {});

/** Gives the seats the sides that so many usually take. */
function reseated(setup: GameSetup, seats: readonly Sitter[]): DraftSeat[] {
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

/** Computers come and go before people do. */
export function withSeats(draft: Draft, setup: GameSetup, count: number): Partial<Draft> {
  const seats: Sitter[] = [...draft.seats];
  const spare = [...(draft.spare ?? [])];
  const level = seats.find(({ kind }) => kind === "computer")?.level ?? setup.usualLevel;
  while (seats.length < count) {
    const back = spare.pop();
    const seated = back?.person && seats.some(({ person }) => person === back.person);
    if (!seated) seats.push(back ?? { kind: "computer", name: "", level });
  }
  while (seats.length > count) {
    const computer = seats.map(({ kind }) => kind).lastIndexOf("computer");
    spare.push(...seats.splice(computer, 1).filter(({ kind }) => kind !== "computer"));
  }
  return { seats: reseated(setup, seats), spare, starter: null };
}

/** Someone who already has another seat leaves that to whoever sat here. */
export function withSitter(seats: readonly DraftSeat[], row: number, wanted: Partial<Sitter>) {
  return seats.map((seat, index): DraftSeat => {
    if (index === row) return { ...seat, ...wanted };
    const moves = wanted.person && seat.person === wanted.person;
    return moves ? { ...seat, person: null, ...seats[row], side: seat.side } : seat;
  });
}

/** Whoever is playing, or else the guest who began the last game here. */
function firstSitter(): Partial<Sitter> {
  const person = me.peek()?.id;
  if (person) return { person };
  const begun = Object.values(lastDrafts.peek()).map(({ seats }) => seats[0]);
  const guest = begun.find((seat) => seat?.kind === "human" && !seat.person);
  return guest ? { name: guest.name, ...(guest.face && { face: guest.face }) } : {};
}

/** Someone who has not set this game up yet begins as it was with nobody named, in the first seat. */
function lastDraft(game: string): Draft | undefined {
  const [own, person] = [lastDrafts.peek()[game], me.peek()?.id];
  const unnamed = lastDrafts.of(null)[game];
  if (own || !person || !unnamed || forChild.peek()) return own;
  const row = unnamed.seats.findIndex(({ kind }) => kind === "human");
  return { ...unnamed, seats: withSitter(unnamed.seats, row, { person }) };
}

export function firstDraft(request: SetupRequest, setup: GameSetup): Draft {
  const isNew = request.newcomer !== undefined;
  const level = isNew || forChild.peek() ? 1 : setup.usualLevel;
  const computer: Sitter = { kind: "computer", name: "", level };
  const seats = Array.from({ length: setup.usualSeats ?? setup.leastSeats }, () => computer);
  seats[0] = { ...computer, kind: "human", ...firstSitter() };
  const draft = (isNew ? null : lastDraft(request.game)) ?? {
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
function withMatchedLevel(game: string, draft: Draft, setup: GameSetup): Draft {
  const player = matchable(draft, setup);
  if (!player || !draft.matchFrom) return draft;
  const matched = matchedLevel(game, player.person ?? null) ?? draft.matchFrom;
  const level = Math.min(matched, setup.levels.length);
  return { ...draft, seats: draft.seats.map((seat) => ({ ...seat, level })) };
}

/** These rules on the board that this many need. */
export function fittedRules(rules: object, { seats }: Draft, setup: GameSetup): object {
  return setup.rulesFor?.(rules, seats.length) ?? rules;
}

export function sidesOf({ rules }: Draft, setup: GameSetup): readonly Side[] {
  return setup.sidesFor?.(rules) ?? setup.sides;
}

/** The choices with all that follows from them: the board, who is still of the household, the level. */
export function completed(game: string, chosen: Draft, setup: GameSetup): Draft {
  const draft = { ...chosen, rules: fittedRules(chosen.rules, chosen, setup) };
  const sitters = draft.seats.map((seat) => ({
    ...seat,
    person: personOf(seat.person)?.id ?? null,
  }));
  const fit = sitters.every(({ side }) => sidesOf(draft, setup).includes(side));
  return withMatchedLevel(
    game,
    { ...draft, seats: fit ? sitters : reseated(setup, sitters) },
    setup,
  );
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

function timeControl(clock: DraftClock, row: number): TimeControl {
  const bonus = Math.round(clock.seconds * 1000);
  return {
    initial_ms: Math.round((clock.minutes[row] ?? clock.minutes[0] ?? 0) * 60_000),
    increment_ms: clock.bonus === "increment" ? bonus : 0,
    delay_ms: clock.bonus === "delay" ? bonus : 0,
  };
}

/** The body of `POST /api/v1/tables`, with the seats in playing order. */
export function tableRequest(request: SetupRequest, draft: Draft, screens: GameScreens) {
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
    seats: rows.map(({ kind, person, name, face, level, side }) => ({
      kind,
      ...(setup.usualSides && { side }),
      ...(kind === "computer" && { level }),
      ...(kind === "human" && (person ? { person } : { name: name.trim(), face })),
      ...(kind === "human" && hasDice && { seed_hash: promiseSeed() }),
    })),
    ...(hasDice && { real_dice: draft.realDice }),
    ...(hasDice && starter >= 0 && { starter }),
    ...(clock && { clock: rows.map(({ row }) => timeControl(clock, row)) }),
    ...(draft.turnSeconds > 0 && { turn_ms: draft.turnSeconds * 1000 }),
    ...(wantsCoach(draft, setup) && { coach: true }),
    pace_ms: computerPace(screens, draft.realDice),
  };
}
