import { signal } from "@preact/signals";
import type { Side } from "./contract";

const here = () => new URL(globalThis.location?.href ?? "about:blank");

export const address = signal(here());

function arrive(): void {
  address.value = here();
  setupRequest.value = null;
}

// A sheet adds a spare entry to the history, so that Back leaves that and not the page. The entry
// stays when the sheet is closed by hand, since going back by script would race with whatever
// comes next. It is then used again, replaced by the next page, or stepped over.

/** How to close each open sheet, the topmost last. */
const closers: (() => void)[] = [];
/** While at a spare entry, the number that it shares with the entry under it. */
let spare: number | undefined = globalThis.history?.state?.spare;

function addSpareEntry(): void {
  if (spare !== undefined) return;
  spare = Date.now();
  // Coming back to the entry underneath must not scroll the page.
  history.scrollRestoration = "manual";
  history.replaceState({ under: spare }, "");
  history.pushState({ spare }, "");
  history.scrollRestoration = "auto";
}

/** Has Back call `close`, until the function that it returns is called. */
export function closeOnBack(close: () => void): () => void {
  closers.push(close);
  addSpareEntry();
  return () => void closers.splice(closers.indexOf(close), 1);
}

globalThis.addEventListener?.("popstate", ({ state }) => {
  const leftSpare = spare !== undefined && state?.under === spare;
  spare = state?.spare;
  if (!leftSpare) return arrive();
  // The page may have been replaced since the spare entry was added.
  history.replaceState(state, "", address.peek());
  if (closers.length === 0) return history.back();
  if (closers.length > 1) addSpareEntry();
  closers.at(-1)?.();
});

export function navigate(path: string, { replace = false } = {}): void {
  const method = replace || spare !== undefined ? "replaceState" : "pushState";
  if (!replace) spare = undefined;
  history[method]({ spare }, "", path);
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
