import { useEffect, useState } from "preact/hooks";
import { type Reply, service } from "./api";

const retryMillis = 1500;
const passing = ["offline", "too_many", "unavailable"];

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

/** Keeps up with a changing request, one question at a time, and asks again after an outage. */
export function useService<T>(game: string, name: string, request: object): Answer<T> {
  const wanted = JSON.stringify(request);
  const [answered, setAnswered] = useState<{ question: string; reply: Reply<T> } | null>(null);
  const [asking, setAsking] = useState(false);
  const fresh = answered?.question === wanted;

  useEffect(() => {
    if (asking || fresh) return;
    setAsking(true);
    void ask<T>(game, name, wanted).then((reply) => {
      const again = !reply.ok && passing.includes(reply.error.code);
      setAnswered({ question: again ? "" : wanted, reply });
      if (!again) return setAsking(false);
      lastAsked.delete(`${game}/${name}`);
      setTimeout(() => setAsking(false), retryMillis);
    });
  }, [game, name, wanted, asking, fresh]);

  return { reply: answered?.reply ?? null, fresh };
}
