// Choosing a move: a piece, then its destination if it has several, then perhaps counting it out.
import { signal } from "@preact/signals";
import { useListener } from "../kit/hooks";
import { personal } from "../kit/household/kept";
import { playSound } from "../kit/sound";
import { speak } from "../kit/speech";
import type { Figure } from "./drawing/stacks";
import { type LudoTable, type Move, moverOf } from "./shapes";

export const countsOut = personal("ludo.counts-out", false);
export const playsForcedMoves = personal("ludo.plays-forced-moves", true);

interface Progress {
  /** The piece that has been picked up, by its place. */
  picked?: number;
  /** The move that is being counted out, and how many of its squares have been. */
  counting?: { move: Move; squares: number };
}

/** It holds only for the moment at which it was made, so nothing has to clear it. */
const latest = signal<Progress & { moment: string }>({ moment: "" });

/** The actions of the pawn or the button that a finger, the mouse or the focus is on. */
const pointedAt = signal("");

export function pointAt(moves: readonly Move[] = []): void {
  pointedAt.value = moves.map(({ action }) => action).join();
}

/** A key was pressed more lately than a finger or the mouse. */
export const byKeyboard = signal(false);

export function useKeyboardWatch(): void {
  useListener("keydown", () => {
    byKeyboard.value = true;
  });
  useListener("pointerdown", () => {
    byKeyboard.value = false;
  });
}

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

  constructor(
    private readonly table: LudoTable,
    private readonly hinted?: string,
  ) {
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

  /** The moves whose destinations can be tapped. */
  get offered(): readonly Move[] {
    if (this.counting) return [];
    return this.picked?.moves ?? this.movesAmong([this.hinted]);
  }

  /** The moves whose way is drawn, all of one piece. */
  get shown(): readonly Move[] {
    const pointed = this.counting ? [] : this.movesAmong(pointedAt.value.split(","));
    return pointed.length > 0 ? pointed : this.offered;
  }

  /** The movable piece that a pawn on the board is, if it is one. */
  pieceOf({ colour, place }: Figure): MovablePiece | undefined {
    if (this.counting || colour !== moverOf(this.table.position)) return undefined;
    return this.pieces.find(({ from }) => from === place);
  }

  /** Picks a piece up, and plays nothing yet. */
  hold(piece: MovablePiece): void {
    this.note({ picked: piece.from });
  }

  pick(piece: MovablePiece): void {
    const [only, another] = piece.moves;
    if (only && !another) this.choose(only);
    else this.hold(piece);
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
    pointAt();
    if (!(await this.table.act(move.action))) this.putBack();
  }

  private movesAmong(actions: readonly (string | undefined)[]): Move[] {
    const moves = this.pieces.flatMap((piece) => piece.moves);
    return moves.filter(({ action }) => actions.includes(action));
  }

  private note(progress: Progress): void {
    pointAt();
    latest.value = { ...progress, moment: momentOf(this.table) };
  }
}

/** How many squares of this action were counted out by hand. Asking forgets the choice. */
export function takeCount(action: string): number {
  const { counting } = latest.peek();
  latest.value = { moment: "" };
  return counting?.move.action === action ? counting.squares : 0;
}
