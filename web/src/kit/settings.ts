import { computed } from "@preact/signals";
import { personal } from "./household/kept";

export interface Settings {
  speed: "slow" | "normal" | "fast";
  theme: "device" | "light" | "dark";
  sound: boolean;
  speech: boolean;
}

const usual: Settings = { speed: "normal", theme: "device", sound: true, speech: false };
const changed = personal<Partial<Settings>>("settings", {});

/** A person's own, over those that were chosen with nobody named. */
export const settings = computed<Settings>(() => ({
  ...usual,
  ...changed.of(null),
  ...changed.value,
}));

export function changeSettings(change: Partial<Settings>): void {
  changed.update((before) => ({ ...before, ...change }));
}
