// Choosing a move: a piece, then its destination if it has several, then perhaps counting it out.
import { signal } from "@preact/signals";
import { playSound } from "../kit/sound";
import { speak } from "../kit/speech";
import { stored } from "../kit/storage";
import type { LudoTable, Move } from "./shapes";

export const countsOut = stored("ludo.counts-out", 1, false);
export const playsForcedMoves = stored("ludo.plays-forced-moves", 1, false);

interface Progress {
  /** The piece that has been picked up, by its place. */
  picked?: number;
  /** The move that is being counted out, and how many of its squares have been. */
  counting?: { move: Move; squares: number };
}

/** It holds only for the moment at which it was made, so nothing has to clear it. */
const latest = signal<Progress & { moment: string }>({ moment: "" });

/** The moves whose button the pointer or the focus is on. */
export const pointedAt = signal<readonly string[]>([]);

export function momentOf(table: LudoTable): string {
  return JSON.stringify([table.id, table.shown, table.position]);
}

export interface MovablePiece {
  from: number;
  /** The same on the board and on its button. */
  letter: string;
  moves: readonly Move[];
}

export class Choosing {
  readonly pieces: readonly MovablePiece[];
  readonly picked: MovablePiece | undefined;
  readonly counting: Progress["counting"];

  constructor(private readonly table: LudoTable) {
    const moves = table.canAct ? table.live.moves : [];
    const places = [...new Set(moves.map(({ from }) => from))].sort((a, b) => a - b);
    this.pieces = places.map((from, index) => ({
      from,
      letter: "ABCD".charAt(index),
      moves: moves.filter((move) => move.from === from).sort((a, b) => a.roll - b.roll),
    }));
    const { picked, counting }: Progress =
      latest.value.moment === momentOf(table) ? latest.value : {};
    const [only, another] = this.pieces;
    this.picked = this.pieces.find(({ from }) => from === picked) ?? (another ? undefined : only);
    this.counting = counting;
  }

  /** The moves whose destinations are shown. */
  get offered(): readonly Move[] {
    if (this.counting) return [];
    return this.picked?.moves ?? this.pieces.flatMap(({ moves }) => moves);
  }

  pick(piece: MovablePiece): void {
    const [only, another] = piece.moves;
    if (only && !another) this.choose(only);
    else this.note({ picked: piece.from });
  }

  choose(move: Move): void {
    if (countsOut.peek() && move.path.length > 1) this.note({ counting: { move, squares: 0 } });
    else this.send(move);
  }

  countOne(): void {
    if (!this.counting || !this.table.canAct) return;
    const { move } = this.counting;
    const squares = this.counting.squares + 1;
    playSound("hop");
    speak(String(squares));
    this.note({ counting: { move, squares } });
    if (squares === move.path.length) this.send(move);
  }

  putBack(): void {
    this.note({});
  }

  async send(move: Move): Promise<void> {
    pointedAt.value = [];
    if (!(await this.table.act(move.action))) this.putBack();
  }

  private note(progress: Progress): void {
    pointedAt.value = [];
    latest.value = { ...progress, moment: momentOf(this.table) };
  }
}

/** How many squares of this action were counted out by hand. Asking forgets the choice. */
export function takeCount(action: string): number {
  const { counting } = latest.peek();
  latest.value = { moment: "" };
  return counting?.move.action === action ? counting.squares : 0;
}
