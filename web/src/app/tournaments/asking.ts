// Keeping up with the host, which takes in the results of finished games whenever it is asked.
import { useEffect, useRef, useState } from "preact/hooks";
import { isTemporary, type Reply } from "../../kit/api";
import type { Refusal } from "../../kit/contract";
import { useListener } from "../../kit/hooks";
import { callHousehold } from "../../kit/household/calls";
import { householdId } from "../../kit/household/device";

/** `path` follows the household's address. Without a household nothing is asked. */
export function usePolled<T>(path: string, everyMillis: number) {
  const [value, setValue] = useState<T | null>(null);
  const [problem, setProblem] = useState<Refusal | null>(null);
  const answers = useRef(0);
  const household = householdId.value;
  /** Shows an answer, and voids any poll that is on its way, which may be older. */
  const show = (reply: Reply<T>) => {
    answers.current++;
    setProblem(reply.ok ? null : reply.error);
    if (reply.ok || !isTemporary(reply.error)) setValue(reply.ok ? reply : null);
  };
  const refresh = async () => {
    if (!household) return;
    const before = answers.current;
    const reply = await callHousehold<T>(path);
    if (answers.current === before) show(reply);
  };
  useListener("focus", refresh);
  useEffect(() => {
    let wanted = true;
    let timer = 0;
    const poll = async (isFirst = false) => {
      if (isFirst || !document.hidden) await refresh();
      if (wanted) timer = window.setTimeout(() => poll(), everyMillis);
    };
    void poll(true);
    return () => {
      wanted = false;
      answers.current++;
      clearTimeout(timer);
    };
  }, [path, household, everyMillis]);
  return { value, problem, show, refresh };
}
