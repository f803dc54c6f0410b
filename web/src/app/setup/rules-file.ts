// A family's rules as a file.
import { readText } from "../kit/files";
import type { SavedRules } from "../kit/saved-rules";
import { longestName } from "../net/protocol";
import { say } from "../say";

const format = "parlour-rules";
const version = 1;
const largestKilobytes = 64;

export function writeRulesFile({ game, name, rules }: SavedRules): string {
  return `${JSON.stringify({ format, version, game, name, rules }, null, 2)}\n`;
}

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The rules in a file, yet to be checked by the referee, or a sentence on why there are none. */
export async function readRulesFile(
  file: Blob,
  fileName: string,
  game: string,
): Promise<SavedRules | string> {
  if (file.size > largestKilobytes * 1024)
    return say("app.rules.large", { limit: largestKilobytes });
  let json: unknown;
  try {
    json = JSON.parse((await readText(file)).trim());
  } catch {
    return say("app.rules.not_json");
  }
  if (!isObject(json)) return say("app.rules.not_rules");
  const fields = new Map(Object.entries(json).map(([key, value]) => [key.toLowerCase(), value]));
  const says = (key: string, usual: string) =>
    String(fields.get(key) ?? usual)
      .normalize("NFKC")
      .trim()
      .toLowerCase();
  if (says("format", format) !== format) return say("app.rules.not_rules");
  if (Number(says("version", "1")) > version) return say("app.rules.newer");
  if (says("game", game) !== game) return say("app.rules.other_game", { game: says("game", game) });
  // A bare object of options is taken too, as the referee would take it.
  const rules = fields.has("rules") || fields.has("format") ? fields.get("rules") : json;
  if (!isObject(rules)) return say("app.rules.not_rules");
  const name = String(fields.get("name") || fileName.replace(/\.[^.]*$/, ""));
  return { game, name: [...name.trim()].slice(0, longestName).join(""), rules };
}
