import { signal } from "@preact/signals";
import type { Side } from "../contract";

const here = () => new URL(globalThis.location?.href ?? "about:blank");

export const address = signal(here());

function arrive(): void {
  address.value = here();
  setupRequest.value = null;
}

globalThis.addEventListener?.("popstate", arrive);

export function navigate(path: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", path);
  arrive();
  scrollTo(0, 0);
}

export function openReview(table: { id: string }): void {
  navigate(`/table/${table.id}/review`);
}

export interface SetupRequest {
  game: string;
  rules?: object;
  /** A position to play from. */
  start?: unknown;
  /** The side that the first player is offered. */
  side?: Side;
  /** The name of someone new to the game, who is offered the usual rules and the gentlest level. */
  newcomer?: string;
}

export const setupRequest = signal<SetupRequest | null>(null);

/** Opens the set-up sheet over the present page. */
export function openSetup(request: SetupRequest): void {
  setupRequest.value = request;
}
