// A sheet's work on many games, one after another.
import { useEffect, useMemo, useState } from "preact/hooks";
import { Notice } from "../../kit/ui/notice";
import { Problem } from "../../kit/ui/page";
import type { Listed } from "./asking";
import { say } from "./say";

export function useForEachGame() {
  const [progress, setProgress] = useState<{ done: number; count: number } | null>(null);
  const [problem, setProblem] = useState("");
  const closed = useMemo(() => new AbortController(), []);
  useEffect(() => () => closed.abort(), [closed]);

  /** `step` gives why it failed, if it did. That stops the rest, and so does closing the sheet. */
  const run = async (games: readonly Listed[], step: (game: Listed) => Promise<string | null>) => {
    setProblem("");
    let failure: string | null = null;
    for (const [done, game] of games.entries()) {
      setProgress({ done, count: games.length });
      failure = await step(game);
      if (failure !== null || closed.signal.aborted) break;
    }
    setProgress(null);
    setProblem(failure ?? "");
    return failure === null && !closed.signal.aborted;
  };

  const news = (
    <>
      {progress && progress.count > 1 && (
        <Notice text={say("app.shelf.working")} busy>
          <progress
            aria-label={say("app.shelf.working")}
            value={progress.done}
            max={progress.count}
          />
        </Notice>
      )}
      <Problem>{problem}</Problem>
    </>
  );
  return { run, busy: progress !== null, news };
}
