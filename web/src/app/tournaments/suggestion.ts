// Which kind of tournament suits so many players and the time that they have.
import { type Kind, mostInAllPlayAll, mostRounds } from "./tournament";

export interface Occasion {
  players: number;
  seats: number;
  /** How many games there is time for, one after another. */
  slots: number;
  oneBoard: boolean;
}

export interface Estimate {
  rounds: number;
  /** How many games long it is. */
  slots: number;
}

const mostSwissRounds = 9;

function knockoutBoards(players: number, seats: number): number[] {
  if (players <= seats) return [1];
  if (seats === 2) {
    const next = 2 ** Math.ceil(Math.log2(players) - 1);
    return [players - next, ...knockoutBoards(next, seats)];
  }
  const heats = Math.ceil(players / seats);
  const sizes = Array.from({ length: heats }, (_, heat) => Math.floor((players + heat) / heats));
  const through = sizes.reduce((sum, size) => sum + Math.ceil(size / 2), 0);
  return [heats, ...knockoutBoards(through, seats)];
}

const boardsAtOnce = ({ players, seats }: Occasion) =>
  seats === 2 ? Math.floor(players / 2) : Math.ceil(players / seats);

/** Enough to leave one player unbeaten. */
const leastSwissRounds = ({ players, seats }: Occasion) =>
  Math.max(2, Math.ceil(Math.log(players) / Math.log(seats) - 1e-9));

function allPlayAllRounds({ players, seats }: Occasion): number {
  if (seats === 2) return players - 1 + (players % 2);
  const size = players / Math.ceil(players / seats);
  // Heats seldom fit so well that nobody meets twice.
  return players <= seats ? 1 : Math.ceil((1.25 * (players - 1)) / (size - 1));
}

/** `chosen` is a number of rounds, for the kinds that take one, or of meetings in all-play-all. */
export function estimate(kind: Kind, occasion: Occasion, chosen?: number): Estimate {
  const { players, seats, slots, oneBoard } = occasion;
  if (kind === "knockout") {
    const boards = knockoutBoards(players, seats);
    const games = boards.reduce((sum, count) => sum + count, 0);
    return { rounds: boards.length, slots: oneBoard ? games : boards.length };
  }
  if (kind === "winner_stays_on") {
    const rounds = chosen ?? Math.min(Math.max(slots, 2), mostRounds);
    return { rounds, slots: rounds };
  }
  const perRound = oneBoard ? boardsAtOnce(occasion) : 1;
  // With no more rounds than half the field, a Swiss can always be paired.
  const safe = seats === 2 ? Math.min(Math.ceil(players / 2), mostSwissRounds) : mostSwissRounds;
  const swiss = Math.min(Math.max(Math.floor(slots / perRound), leastSwissRounds(occasion)), safe);
  const rounds = kind === "swiss" ? (chosen ?? swiss) : (chosen ?? 1) * allPlayAllRounds(occasion);
  return { rounds, slots: rounds * perRound };
}

/** The fairest kind that fits. */
export function suggestedKind(occasion: Occasion): Kind {
  const { players, seats, slots } = occasion;
  const fits = (kind: Kind) => estimate(kind, occasion).slots <= slots;
  // At one table everybody meets at once, so it is a matter of adding up several games.
  if (seats > 2 && players <= seats) return "swiss";
  if (players <= mostInAllPlayAll && fits("all_play_all")) return "all_play_all";
  if (players > 4 && fits("swiss")) return "swiss";
  if (fits("knockout")) return "knockout";
  // With no time for any, the quickest in which everybody has a game.
  return slots * (seats - 1) + 1 >= players ? "winner_stays_on" : "knockout";
}
