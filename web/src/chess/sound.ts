import { playSound } from "../kit/sound";
import { type Effect, effectOf } from "./api";

export function soundOff(effects: readonly Effect[]): void {
  if (effectOf(effects, "moved")) playSound(effectOf(effects, "captured") ? "capture" : "move");
  if (effectOf(effects, "checked")) playSound("alert");
}
