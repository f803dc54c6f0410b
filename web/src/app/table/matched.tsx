// What "Match me" makes of the game that has just ended.
import { useLayoutEffect } from "preact/hooks";
import { say } from "../../kit/say";
import { countResult, type Matching, matchingAt } from "../setup/matching";
import type { Scene } from "./scene";

export function useMatching({ state, screens }: Scene): Matching | null {
  const matching = matchingAt(state, screens.setup.levels.length);
  useLayoutEffect(() => {
    if (matching) countResult(state, matching);
  }, [state.id, matching?.next]);
  return matching;
}

export function Matched({ scene, matching }: { scene: Scene; matching: Matching }) {
  const { step, played, next } = matching;
  const moved = { "-1": "down", 0: "same", 1: "up" }[step];
  const change = step !== 0 && next === played ? `no_further_${moved}` : moved;
  const name = scene.screens.setup.levels[next - 1] ?? "";
  return <p class="matched">{say("app.end.matched", { change, name, level: next })}</p>;
}
