import { signal } from "@preact/signals";
import type { Side } from "./contract";
import { edition } from "./edition";

const here = () => new URL(`http://localhost${edition.currentPath()}`);

/** The client's own path, query and fragment, wherever Parlour itself is served from. */
export const address = signal(here());

function arrive(): void {
  address.value = here();
  setupRequest.value = null;
}

// A sheet adds a spare entry to the history, so that Back leaves that and not the page. The entry
// stays when the sheet is closed by hand, since going back by script would race with whatever
// comes next. It is then used again, replaced by the next page, or stepped over. Only over a tab's
// first page, where there is nothing to step to, is it left by script, and what comes next waits.

/** How to close each open sheet, the topmost last. */
const closers: (() => void)[] = [];
/** While at a spare entry, the number that it shares with the entry under it. */
let spare: number | undefined = globalThis.history?.state?.spare;

/** While the spare entry is being left by script, the navigations that are waiting for that. */
let postponed: (() => void)[] | undefined;

function addSpareEntry(): void {
  if (spare !== undefined) return;
  spare = Date.now();
  // Coming back to the entry underneath must not scroll the page.
  history.scrollRestoration = "manual";
  history.replaceState({ under: spare }, "");
  history.pushState({ spare }, "");
  history.scrollRestoration = "auto";
}

function leaveUnusedSpareEntry(): void {
  if (spare === undefined || closers.length > 0 || history.length > 2 || postponed) return;
  postponed = [];
  history.back();
}

// A reload closes every sheet.
setTimeout(leaveUnusedSpareEntry);

/** Has Back call `close`, until the function that it returns is called. */
export function closeOnBack(close: () => void): () => void {
  closers.push(close);
  addSpareEntry();
  return () => {
    closers.splice(closers.indexOf(close), 1);
    // Another sheet or page often follows at once, and takes the entry over.
    setTimeout(leaveUnusedSpareEntry);
  };
}

globalThis.addEventListener?.("popstate", ({ state }) => {
  const leftSpare = spare !== undefined && state?.under === spare;
  const waiting = postponed;
  postponed = undefined;
  spare = state?.spare;
  if (!leftSpare) return arrive();
  // The page may have been replaced since the spare entry was added.
  const { pathname, search, hash } = address.peek();
  history.replaceState(state, "", edition.hrefOf(pathname + search + hash));
  if (waiting) {
    if (closers.length > 0) addSpareEntry();
    for (const go of waiting) go();
    return;
  }
  if (closers.length === 0) return history.back();
  if (closers.length > 1) addSpareEntry();
  closers.at(-1)?.();
});

export function navigate(path: string, { replace = false } = {}): void {
  if (postponed) return void postponed.push(() => navigate(path, { replace }));
  // Once a spare entry's page is replaced, no other entry has that page, so it is not taken over.
  const takesOver = spare !== undefined && !history.state?.replaced;
  const method = replace || takesOver ? "replaceState" : "pushState";
  if (!replace) spare = undefined;
  history[method]({ spare, replaced: replace }, "", edition.hrefOf(path));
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
