// The presets and options are the server's, asked for once.
import { service } from "../kit/api";
import type { Rules } from "./shapes";

export interface Option {
  name: keyof Rules;
  values: readonly Rules[keyof Rules][];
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
