import { nameOfRules } from "../../kit/saved-rules";
import type { Scene } from "./scene";

/** What the family calls the rules of this table, if anything. */
export function rulesNameOf({ card, table, screens: { setup } }: Scene): string | undefined {
  const fitted = (saved: object) => setup.rulesFor?.(saved, table.players.length) ?? saved;
  return nameOfRules(card.id, table.rules, fitted);
}
