// The choices for a new tournament, and the request that they make.
import type { GameCard, GameScreens } from "../../kit/contract";
import { isPocket } from "../../kit/edition";
import { withoutIsolates } from "../../kit/format";
import { shared } from "../../kit/household/kept";
import { personOf } from "../../kit/household/people";
import { shuffled } from "../../kit/random";
import { cached } from "../../kit/storage";
import { completed, type Draft, tableRequest, withSeats } from "../setup/draft";
import { playersTicked, type Ticked } from "./entrants";
import { say } from "./say";
import { estimate, type Occasion, suggestedKind } from "./suggestion";
import type { Kind } from "./tournament";

/** In minutes, but for 0, which is a term of weekly meetings. */
export const spans = [30, 60, 120, 240, 0] as const;
const weeksInTerm = 12;
const usualHeat = 4;

export interface Plan {
  name: string;
  game: string;
  ticked: Ticked;
  span: number;
  oneBoard: boolean;
  /** Left out, it follows the suggestion. */
  kind?: Kind | undefined;
  /** Of rounds, or of meetings in an all-play-all. Left out, it follows the time. */
  length?: number | undefined;
  /** By game. */
  tables: Readonly<Record<string, Pick<Draft, "rules" | "clock"> & { size: number }>>;
}

export const lastPlan = shared<Plan | null>("tournament-plan", null);

/** What this tab has chosen so far, which outlasts a reload or a look at another page. */
export const unstarted = cached<Plan | null>("tournament-plan", null, "sessionStorage");

export function planSoFar(game: string): Plan {
  const ticked = { people: [], computers: [] };
  const usual = { name: "", game, ticked, span: 120, oneBoard: isPocket, tables: {} };
  return { ...usual, ...(unstarted.value ?? lastPlan.peek()) };
}

function draftOf(plan: Plan, { setup }: GameScreens): Draft {
  const { size, ...chosen } = plan.tables[plan.game] ?? {
    size: Math.min(usualHeat, setup.sides.length),
    rules: setup.presets()[0]?.rules ?? {},
    clock: null,
  };
  const draft = {
    seats: [],
    toss: false,
    starter: null,
    realDice: false,
    turnSeconds: 0,
    ...chosen,
  };
  return completed(plan.game, { ...draft, ...withSeats(draft, setup, size) }, setup);
}

function minutesOf({ clock }: Draft, { setup }: GameScreens): number {
  if (!clock) return setup.usualMinutes;
  // Most games end with time to spare, by about the fortieth move.
  return Math.max(3, 1.6 * (Math.max(...clock.minutes) + (clock.seconds * 40) / 60));
}

/** All that follows from the choices. */
export function outlookOf(plan: Plan, card: GameCard, screens: GameScreens) {
  const draft = draftOf(plan, screens);
  const people = plan.ticked.people.filter(({ person }) => personOf(person)?.id === person);
  const players = playersTicked({ card, setup: screens.setup }, { ...plan.ticked, people });
  const minutes = minutesOf(draft, screens);
  const occasion: Occasion = {
    players: Math.max(2, players.length),
    seats: draft.seats.length,
    slots: plan.span === 0 ? weeksInTerm : Math.floor(plan.span / minutes),
    oneBoard: plan.oneBoard,
  };
  const suggested = suggestedKind(occasion);
  const kind = plan.kind ?? suggested;
  const { rounds } = estimate(kind, occasion, plan.length);
  const name = plan.name.trim() || withoutIsolates(say("cup.usual_name", { game: card.name }));
  return { draft, players, minutes, occasion, suggested, kind, rounds, name };
}

export type Outlook = ReturnType<typeof outlookOf>;

/** The body of the request. Those without a rating are seeded by lot. */
export function requestOf({ game, length }: Plan, outlook: Outlook, screens: GameScreens) {
  const { name, kind, draft, rounds } = outlook;
  const { rules, clock, pace_ms } = tableRequest({ game }, draft, screens);
  return {
    name,
    game,
    kind,
    seats: draft.seats.length,
    ...(kind === "all_play_all" && { cycles: length ?? 1 }),
    ...((kind === "swiss" || kind === "winner_stays_on") && { planned_rounds: rounds }),
    table: { rules, clock, pace_ms },
    players: shuffled(outlook.players),
  };
}
