// The mistakes that wait to be practised. The home page counts them, so this stays small.
import { stored } from "../../kit/storage";
import type { Move, Rules } from "../api";

export interface Mistake {
  fen: string;
  rules: Partial<Rules>;
  /** The move that led here, in UCI. */
  last?: string | undefined;
  played: Move;
  better: Move;
}

export interface Kept extends Mistake {
  /** How many times running it has been put right unaided. */
  streak: number;
  /** When it comes back; null once it is learnt. */
  due: number | null;
}

/** The name that was added to last comes first, and so does each name's newest mistake. */
export const kept = stored<readonly { name: string; mistakes: readonly Kept[] }[]>(
  "chess-practice",
  1,
  [],
);

export const isDue = ({ due }: Kept): boolean => due !== null && due <= Date.now();

export const countDue = (): number =>
  kept.value.flatMap(({ mistakes }) => mistakes).filter(isDue).length;
