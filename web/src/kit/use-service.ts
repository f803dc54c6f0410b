// Asking the server from a component. Every hook here asks again after an outage.
import { useEffect, useState } from "preact/hooks";
import { call, isTemporary, type Reply, service, timeLimit } from "./api";
import type { Refusal } from "./contract";
import { useLatest } from "./hooks";

const retryMillis = 1500;
const probeMillis = 5000;

export const errorOf = (reply: Reply<unknown> | null) => (reply?.ok === false ? reply.error : null);

/** After a temporary problem, calls `retry` as soon as the server answers. */
export function useRetry(problem: Pick<Refusal, "code"> | null | undefined, retry: () => void) {
  const latest = useLatest(retry);
  useEffect(() => {
    if (!problem || !isTemporary(problem)) return;
    let wanted = true;
    let timer = setTimeout(async function probe() {
      const { ok } = await call("server", { signal: timeLimit(probeMillis) });
      if (wanted && ok) latest.current();
      else if (wanted) timer = setTimeout(probe, retryMillis);
    }, retryMillis);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [problem]);
}

/** Asks whenever anything in `about` changes, and drops the answers to earlier questions. */
export function useReply<T>(ask: () => Promise<Reply<T>>, about: readonly unknown[]): Answer<T> {
  const [last, setLast] = useState<{ about: readonly unknown[]; reply: Reply<T> } | null>(null);
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let wanted = true;
    void ask().then((reply) => wanted && setLast({ about, reply }));
    return () => {
      wanted = false;
    };
  }, [...about, attempt]);
  const reply = last?.reply ?? null;
  useRetry(errorOf(reply), () => setAttempt(attempt + 1));
  return { reply, fresh: last?.about.every((each, index) => each === about[index]) ?? false };
}

/** Parts of a page that ask the same question at once share its answer. */
const lastAsked = new Map<string, { question: string; reply: Promise<Reply<unknown>> }>();

function ask<T>(game: string, name: string, question: string): Promise<Reply<T>> {
  let asked = lastAsked.get(`${game}/${name}`);
  if (asked?.question !== question) {
    asked = { question, reply: service(game, name, JSON.parse(question)) };
    lastAsked.set(`${game}/${name}`, asked);
  }
  return asked.reply as Promise<Reply<T>>;
}

export interface Answer<T> {
  /** The latest that has come, which stays while the next is on its way. */
  reply: Reply<T> | null;
  /** Whether it answers the request as it is now. */
  fresh: boolean;
}

/** Keeps up with a changing request, one question at a time. */
export function useService<T>(game: string, name: string, request: object): Answer<T> {
  const wanted = JSON.stringify(request);
  const [answered, setAnswered] = useState<{ question: string; reply: Reply<T> } | null>(null);
  const [asking, setAsking] = useState(false);
  const fresh = answered?.question === wanted;

  useEffect(() => {
    if (asking || fresh) return;
    setAsking(true);
    void ask<T>(game, name, wanted).then((reply) => {
      const again = !reply.ok && isTemporary(reply.error);
      setAnswered({ question: again ? "" : wanted, reply });
      if (!again) return setAsking(false);
      lastAsked.delete(`${game}/${name}`);
      setTimeout(() => setAsking(false), retryMillis);
    });
  }, [game, name, wanted, asking, fresh]);

  return { reply: answered?.reply ?? null, fresh };
}
