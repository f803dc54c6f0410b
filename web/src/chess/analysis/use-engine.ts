// The engine's opinion of the position on the board, asked for again and again with more time.
import { useEffect, useState } from "preact/hooks";
import { service } from "../../kit/api";
import type { Refusal } from "../../kit/contract";
import { personal } from "../../kit/household/kept";
import { useRetry } from "../../kit/use-service";
import type { Line } from "../api";
import { type Node, nodeAt, type Study } from "./tree";

export interface EngineLine extends Line {
  /** For White. */
  eval: NonNullable<Node["eval"]>;
  depth: number;
}

interface Opinion {
  lines?: readonly EngineLine[];
  problem?: string;
}

export const engineOn = personal("chess-analysis-engine", true);

const searchMillis = [100, 400, 1500, 5000];
/** Someone who holds an arrow key down is not asking about every position on the way. */
const settleMillis = 60;
const longestHistory = 100;
const pass = "0000";

/** Begins at the last capture or pawn move, so that the engine knows what would repeat. */
function questionAbout({ tree, at }: Study) {
  const moves: string[] = [];
  let node = nodeAt(tree, at);
  while (node.parent !== null && node.uci && node.uci !== pass && moves.length < longestHistory) {
    if (node.fen.split(" ")[4] === "0") break;
    moves.unshift(node.uci);
    node = nodeAt(tree, node.parent);
  }
  return { fen: node.fen, moves, rules: { chess960: tree.chess960 } };
}

/** Empty until there is an answer about this very position. */
export function useEngine(study: Study): Opinion {
  const question = questionAbout(study);
  const key = JSON.stringify(question);
  const [latest, setLatest] = useState<Opinion & { key: string; error?: Refusal }>({ key: "" });
  const [attempt, setAttempt] = useState(0);
  useRetry(latest.error, () => setAttempt(attempt + 1));
  useEffect(() => {
    const asking = new AbortController();
    const { signal } = asking;
    const deepen = async () => {
      let lines: readonly EngineLine[] | undefined;
      for (const millis of searchMillis) {
        const request = { ...question, millis };
        const reply = await service<{ lines: EngineLine[] }>("chess", "analyse", request, signal);
        if (signal.aborted) return;
        if (!reply.ok)
          return setLatest(
            lines ? { key, lines } : { key, problem: reply.error.message, error: reply.error },
          );
        // On a busy server a longer search can be the shallower.
        if ((reply.lines[0]?.depth ?? 0) >= (lines?.[0]?.depth ?? 0)) lines = reply.lines;
        setLatest({ key, lines: lines ?? [] });
      }
    };
    const timer = setTimeout(deepen, settleMillis);
    return () => {
      clearTimeout(timer);
      asking.abort();
    };
  }, [key, attempt]);
  return latest.key === key ? latest : {};
}
