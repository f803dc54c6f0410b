import { useRef, useState } from "preact/hooks";
import type { Reply } from "./api";

/** A request that a tap starts. A second tap meanwhile does nothing. `run` gives null on failure. */
export function useJob() {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  const [problem, complain] = useState("");
  async function run<T>(job: () => Promise<Reply<T>>): Promise<T | null> {
    if (running.current) return null;
    running.current = true;
    setBusy(true);
    complain("");
    const reply = await job();
    running.current = false;
    setBusy(false);
    if (!reply.ok) complain(reply.error.message);
    return reply.ok ? reply : null;
  }
  return { run, busy, problem, complain };
}
