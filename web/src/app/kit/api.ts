// The server's HTTP routes. Nothing here throws: a failure is a refusal with a sentence.
import type { Refusal, Shapes, Standing } from "../contract";
import { say } from "../say";
import { sayWords } from "./words";

export type Reply<T> = (T & { ok: true }) | { ok: false; error: Refusal & { index?: number } };

export interface CallOptions {
  method?: "GET" | "POST" | "DELETE";
  /** Sent as JSON; a Blob is sent as it is. */
  body?: unknown;
  token?: string | undefined;
  signal?: AbortSignal | undefined;
}

export function inOurWords<R extends Refusal>(refusal: R): R {
  return { ...refusal, message: sayWords(refusal.reason, refusal.message) };
}

/** `path` follows /api/v1/. The code `offline` means that no answer came. */
export async function call<T>(path: string, options: CallOptions = {}): Promise<Reply<T>> {
  const { body, token, signal = null, method = body === undefined ? "GET" : "POST" } = options;
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (body !== undefined) headers.set("Content-Type", "application/json");
  const sent = body instanceof Blob ? body : (JSON.stringify(body) ?? null);
  try {
    const response = await fetch(`/api/v1/${path}`, { method, headers, signal, body: sent });
    const reply = await response.json();
    return response.ok && reply.ok !== false
      ? { ...reply, ok: true }
      : { ok: false, error: inOurWords(reply.error) };
  } catch {
    return { ok: false, error: { code: "offline", message: say("app.offline") } };
  }
}

export interface RefereeRequest {
  game: string;
  rules?: object;
  start?: unknown;
  actions?: readonly string[];
  suggest?: { level?: number; millis?: number };
  judge?: boolean;
}

export type RefereeReply<S extends Shapes> = Standing<S> & {
  rules: S["rules"];
  played: readonly string[];
  suggestion?: string;
  /** With `judge`: each side's chance of winning, and what the last action did. */
  chances?: Readonly<Record<string, number>>;
  effects?: readonly S["effect"][];
};

export function referee<S extends Shapes>(
  request: RefereeRequest,
  signal?: AbortSignal,
): Promise<Reply<RefereeReply<S>>> {
  return call("referee", { body: request, signal });
}

export function service<T>(
  game: string,
  name: string,
  request: object,
  signal?: AbortSignal,
): Promise<Reply<T>> {
  return call(`games/${game}/${name}`, { body: request, signal });
}
