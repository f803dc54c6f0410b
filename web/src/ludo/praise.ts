import words from "../../../words/en/ludo-praise.json";
import type { Player } from "../kit/contract";
import { catalogue } from "../kit/words";
import type { LudoTable } from "./shapes";

const say = catalogue(words);

export function praise({ steps }: LudoTable, { side }: Player): string {
  const own = steps.flatMap(({ effects }) => effects).filter(({ colour }) => colour === side);
  const home = own.reduce((sum, each) => sum + (each.type === "finished" ? each.pieces : 0), 0);
  const taken = own.reduce((sum, each) => sum + (each.type === "captured" ? each.count : 0), 0);
  const squares = own.flatMap((each) => (each.type === "stepped" ? each.path : [])).length;
  if (home > 0) return say("ludo.praise.home", { count: home });
  if (taken > 0) return say("ludo.praise.captured", { count: taken });
  if (squares > 1) return say("ludo.praise.travelled", { count: squares });
  return own.length > 0 ? say("ludo.praise.played") : "";
}
