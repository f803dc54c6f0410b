// The games that this device may list: those that it has played at, and those that it has imported.
import { computed } from "@preact/signals";
import { keyring } from "../../kit/keyring";
import { randomHex } from "../../kit/random";
import { stored } from "../../kit/storage";

/** As many as the server takes in one request. */
export const mostHeld = 20_000;

/** Apart from the keyring, since nobody sits at an imported game. `games` has each one's token. */
const imports = stored<{ token: string; games: Readonly<Record<string, string>> }>("imports", 1, {
  token: "",
  games: {},
});

/** The host's tokens of games that were deleted here, without which none can be brought back. */
const deleted = stored<Readonly<Record<string, string>>>("deleted-games", 1, {});

type Holdings = Readonly<Record<string, readonly string[]>>;

const allHeld = computed(() => {
  const played = Object.entries(keyring.value).sort(([, a], [, b]) => b.visited - a.visited);
  const held = new Map(played.map(([id, { tokens }]) => [id, tokens]));
  for (const [id, token] of Object.entries(imports.value.games).reverse()) {
    held.set(id, [...(held.get(id) ?? []), token]);
  }
  return [...held].filter(([, { length }]) => length > 0);
});

export const holdings = computed(
  (): Holdings => Object.fromEntries(allHeld.value.slice(0, mostHeld)),
);

/** How many more this device holds than one request can name. */
export const beyondLimit = computed(() => Math.max(allHeld.value.length - mostHeld, 0));

/** Kept before it is used, so that an import whose answer was lost can simply be made again. */
export function importToken(): string {
  imports.update((kept) => (kept.token ? kept : { ...kept, token: randomHex(32) }));
  return imports.peek().token;
}

export function holdImported(games: readonly { id: string; token: string }[]): void {
  const added = Object.fromEntries(games.map(({ id, token }) => [id, token]));
  imports.update((kept) => ({ ...kept, games: { ...kept.games, ...added } }));
}

export function noteDeleted(tokens: Readonly<Record<string, string>>): void {
  deleted.update((kept) => ({ ...tokens, ...kept }));
}

/** Any that may show that this device was a game's host. */
export function tokensOf(id: string): readonly string[] {
  const token = deleted.peek()[id];
  return token ? [token] : (keyring.peek()[id]?.tokens ?? []);
}

export function forgetGames(ids: readonly string[]): void {
  const gone = new Set(ids);
  const without = <T>(all: Readonly<Record<string, T>>) =>
    Object.fromEntries(Object.entries(all).filter(([id]) => !gone.has(id)));
  keyring.update(without);
  imports.update((kept) => ({ ...kept, games: without(kept.games) }));
}
