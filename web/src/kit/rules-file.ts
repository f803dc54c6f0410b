// A family's rules as a file. The server reads it, so that the page and the command line agree.
import type { Reply } from "./api";
import { sendFile } from "./files";
import { longestName } from "./protocol";
import type { SavedRules } from "./saved-rules";

/** More than the server takes for rules, so that it can say so, and less than it takes at all. */
export const mostRulesBytesSent = 100_000;

export function writeRulesFile({ game, name, rules }: SavedRules): string {
  return `${JSON.stringify({ format: "parlour-rules", version: 1, game, name, rules }, null, 2)}\n`;
}

/** The rules are yet to be checked by the referee. Bare options are named after their file. */
export async function readRulesFile(file: File, game: string): Promise<Reply<SavedRules>> {
  const reply = await sendFile<SavedRules>(game, "rules-read", file.slice(0, mostRulesBytesSent));
  if (!reply.ok) return reply;
  const name = reply.name || file.name.replace(/\.[^.]*$/, "").trim();
  return { ...reply, game, name: [...name].slice(0, longestName).join("") };
}
