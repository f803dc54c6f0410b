// The presets and options are the server's, asked for once.
import { service } from "../kit/api";
import type { Rules } from "./shapes";

export interface Option {
  name: keyof Rules;
  values: readonly Required<Rules>[keyof Rules][];
}

interface Offered {
  presets: readonly { name: string; rules: Rules }[];
  options: readonly Option[];
}

export let offered: Offered = { presets: [], options: [] };

export async function loadPresets(): Promise<void> {
  if (offered.presets.length > 0) return;
  const reply = await service<Offered>("ludo", "presets", {});
  if (!reply.ok) throw new Error(reply.error.message);
  offered = reply;
}

const presetOfRegion: Readonly<Record<string, string>> = {
  DK: "danish",
  GB: "british",
  IN: "indian",
};

/** The preset that people play where this browser's language is from. */
export function usualPreset(): string {
  const { region = "" } = new Intl.Locale(navigator.language).maximize();
  return presetOfRegion[region] ?? "classic";
}

/** The presets, with the usual one first. */
export function regionalPresets(): Offered["presets"] {
  const isUsual = ({ name }: { name: string }) => name === usualPreset();
  return [...offered.presets.filter(isUsual), ...offered.presets.filter((one) => !isUsual(one))];
}

/** Every option, on the smallest board that seats so many. */
export function rulesFor(rules: Rules, seats: number): Rules {
  return { ...offered.presets[0]?.rules, ...rules, arms: Math.max(seats, 4) };
}
