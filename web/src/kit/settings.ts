import { computed } from "@preact/signals";
import { stored } from "./storage";

export interface Settings {
  speed: "slow" | "normal" | "fast";
  theme: "device" | "light" | "dark";
  sound: boolean;
  speech: boolean;
}

const usual: Settings = { speed: "normal", theme: "device", sound: true, speech: false };
const changed = stored<Partial<Settings>>("settings", 1, {});

export const settings = computed<Settings>(() => ({ ...usual, ...changed.value }));

export function changeSettings(change: Partial<Settings>): void {
  changed.update((before) => ({ ...before, ...change }));
}
