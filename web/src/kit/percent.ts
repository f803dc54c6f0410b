import { say } from "./say";

/** What the server's arithmetic may add to a certainty. */
const noise = 1e-12;

/** Rounding never makes a game look settled while it is not. */
export function percent(chance: number): string {
  if (chance > noise && chance < 0.01) return say("app.percent", { value: "under_one" });
  if (chance > 0.99 && chance < 1 - noise) return say("app.percent", { value: "nearly_all" });
  return say("app.percent", { value: Math.round(100 * chance) });
}
