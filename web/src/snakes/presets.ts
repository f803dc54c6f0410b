// The server's presets. They are remembered, so that the home page draws its board at once.
import { service } from "../kit/api";
import { cached } from "../kit/storage";
import type { Rules } from "./shapes";

export type Presets = Record<"classic" | "little", Rules>;

export const presets = cached<Presets | null>("snakes.presets", null);

let asked: Promise<void> | null = null;

/** Asks the server once a visit, and waits for it only if nothing is remembered. */
export async function loadPresets(): Promise<void> {
  asked ??= service<{ presets: Presets }>("snakes", "presets", {}).then((reply) => {
    if (reply.ok) presets.set(reply.presets);
    else asked = null;
  });
  if (!presets.peek()) await asked;
}

/** For the screens and the board maker, which are loaded only after the presets. */
export function knownPresets(): Presets {
  if (!presets.value) throw new Error("The presets of Snakes & Ladders have not been loaded.");
  return presets.value;
}
