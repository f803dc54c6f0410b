import { useEffect, useState } from "preact/hooks";
import { type Reply, service } from "../app/kit/api";

const retryMillis = 1500;
const passing = ["offline", "too_many", "unavailable"];

/** The players' strips all ask the same question at once, and share its answer. */
const lastAsked = new Map<string, { question: string; reply: Promise<Reply<unknown>> }>();

function ask<T>(name: string, question: string): Promise<Reply<T>> {
  let asked = lastAsked.get(name);
  if (asked?.question !== question) {
    asked = { question, reply: service("snakes", name, JSON.parse(question)) };
    lastAsked.set(name, asked);
  }
  return asked.reply as Promise<Reply<T>>;
}

export interface Answer<T> {
  /** The latest that has come, which stays while the next is on its way. */
  reply: Reply<T> | null;
  /** Whether it answers the request as it is now. */
  fresh: boolean;
}

/** Keeps up with a changing request, one question at a time, and asks again after an outage. */
export function useService<T>(name: string, request: object): Answer<T> {
  const wanted = JSON.stringify(request);
  const [answered, setAnswered] = useState<{ question: string; reply: Reply<T> } | null>(null);
  const [asking, setAsking] = useState(false);
  const fresh = answered?.question === wanted;

  useEffect(() => {
    if (asking || fresh) return;
    setAsking(true);
    void ask<T>(name, wanted).then((reply) => {
      const again = !reply.ok && passing.includes(reply.error.code);
      setAnswered({ question: again ? "" : wanted, reply });
      if (!again) return setAsking(false);
      lastAsked.delete(name);
      setTimeout(() => setAsking(false), retryMillis);
    });
  }, [name, wanted, asking, fresh]);

  return { reply: answered?.reply ?? null, fresh };
}
