// What to call the players at a table, and who won.
import type { GameCard, Player, Result } from "./contract";
import type { Seat } from "./protocol";
import { say } from "./say";
import { faceName, guestFaces, robots } from "./ui/face";
import { colourName, playerColours } from "./ui/token";

type Sitter = Pick<Seat, "kind" | "name" | "side" | "level" | "face">;
type Naming = Pick<GameCard, "colourOf" | "computerName" | "computerFace">;

/** The computer's name and face in a seat: its level's, or else those of its colour's robot. */
export function computerOf(card: Naming, { side, level }: Pick<Seat, "side" | "level">) {
  const colours: readonly string[] = playerColours;
  const robot = robots[colours.indexOf(card.colourOf(side))] ?? "";
  return {
    name: card.computerName?.(level ?? 1) ?? faceName(robot),
    face: card.computerFace?.(level ?? 1) ?? robot,
  };
}

/** It follows from the name, so that it lasts from game to game, unless another player has it. */
function lentFace(name: string, taken: readonly unknown[]): string {
  const first = [...name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  const inTurn = guestFaces.map((_, step) => guestFaces[(first + step) % guestFaces.length]);
  return inTurn.find((face) => !taken.includes(face)) ?? "";
}

/** Someone who gave no name goes by their colour, and so do computers that would share one. */
export function playersOf(card: Naming, seats: readonly Sitter[]): Player[] {
  const computers = seats.map((seat) => (seat.kind === "computer" ? computerOf(card, seat) : null));
  const taken = seats.map(({ face }) => face);
  return seats.map(({ kind, side, name, face: chosen }, seat): Player => {
    const colour = card.colourOf(side);
    const [own, shared] = computers.filter((each) => each && each.name === computers[seat]?.name);
    const usual = own && !shared ? own.name : colourName(colour);
    const face = chosen || own?.face || (kind === "open" ? "" : lentFace(name, taken));
    taken.push(face);
    return { seat, side, kind, colour, face, name: name || usual };
  });
}

/** A name, or the colour where a name would not tell its player apart. */
export function distinctName(players: readonly Player[], seat: number): string {
  const player = players[seat];
  if (!player) return "";
  const sharing = players.filter(({ name }) => name === player.name);
  return sharing.length === 1 ? player.name : colourName(player.colour);
}

export function winnersOf(result: Result | null, players: readonly Player[]): readonly Player[] {
  return players.filter(({ side }) => result?.winners.includes(side));
}

/** Who won, in a few words. */
export function outcomeOf(result: Result | null, players: readonly Player[]): string {
  if (result?.reason === "ended" || result?.reason === "too_long") return say("app.end.stopped");
  const names = winnersOf(result, players).map(({ name }) => name);
  return say("app.end.winners", { count: names.length, names });
}
