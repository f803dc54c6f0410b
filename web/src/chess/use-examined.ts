import { useEffect, useState } from "preact/hooks";
import { type Examined, examine, type Objection } from "./api";

/** The server's word on a position. `fresh` is false while it is still about an earlier one. */
export function useExamined(fen: string, chess960: boolean) {
  const question = `${chess960} ${fen}`;
  const [latest, setLatest] = useState<{
    question: string;
    examined: Examined | null;
    objection: Objection | null;
  }>({ question: "", examined: null, objection: null });
  useEffect(() => {
    let wanted = true;
    void examine(fen, chess960).then((answer) => {
      if (!wanted) return;
      if ("objection" in answer) setLatest({ question, examined: null, ...answer });
      else setLatest({ question, examined: answer, objection: null });
    });
    return () => {
      wanted = false;
    };
  }, [question]);
  return { ...latest, fresh: latest.question === question };
}
