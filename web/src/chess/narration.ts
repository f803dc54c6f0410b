import { playSound } from "../app/kit/sound";
import { type Effect, effectOf } from "./api";
import { say } from "./say";

function tellMove(effects: readonly Effect[], name: string): string | undefined {
  const moved = effectOf(effects, "moved");
  if (!moved) return undefined;
  const { piece, from, to } = moved;
  const castled = effectOf(effects, "castled");
  if (castled) return say("chess.screen.castled", { name, side: castled.side });
  const captured = effectOf(effects, "captured");
  if (!captured) return say("chess.screen.moved", { name, piece, from, to });
  const key = captured.en_passant ? "chess.screen.took_in_passing" : "chess.screen.took";
  return say(key, { name, piece, from, to, taken: captured.piece, square: captured.square });
}

/** What the player of this name did, in whole sentences. */
export function narrate(effects: readonly Effect[], name: string): string[] {
  const promoted = effectOf(effects, "promoted");
  const touched = effectOf(effects, "touched");
  const claimed = effectOf(effects, "claimed");
  const mated = effectOf(effects, "ended")?.reason === "checkmate";
  return [
    tellMove(effects, name),
    promoted && say("chess.screen.promoted", promoted),
    touched && say("chess.screen.touched", { ...touched, name }),
    claimed &&
      say(claimed.move ? "chess.screen.claimed_with" : "chess.screen.claimed", {
        ...claimed,
        name,
      }),
    effectOf(effects, "checked") && say(mated ? "chess.screen.checkmate" : "chess.screen.check"),
  ].filter((sentence) => sentence !== undefined);
}

export function soundOff(effects: readonly Effect[]): void {
  if (effectOf(effects, "moved")) playSound(effectOf(effects, "captured") ? "capture" : "move");
  if (effectOf(effects, "checked")) playSound("alert");
}
