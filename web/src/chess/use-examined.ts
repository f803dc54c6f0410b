import { useReply } from "../kit/use-service";
import { askAbout, examinedIn } from "./api";

/** The server's word on a position. `fresh` is false while it is still about an earlier one. */
export function useExamined(fen: string, chess960: boolean) {
  const { reply, fresh } = useReply(() => askAbout(fen, chess960), [fen, chess960]);
  const answer = reply && examinedIn(reply);
  return answer && "objection" in answer
    ? { examined: null, objection: answer.objection, fresh }
    : { examined: answer, objection: null, fresh };
}
