// The tables at which this device has a seat or is the host, and their tokens.
import { stored } from "./storage";

export interface Keys {
  tokens: readonly string[];
  /** The seats that those tokens held when last asked. */
  seats: readonly number[];
  /** Face to face, the token of the player at the near end. Seats change in a rematch; tokens do not. */
  near?: string;
  visited: number;
  over: boolean;
}

export const keyring = stored<Readonly<Record<string, Keys>>>("tables", 1, {});

export function tokensFor(id: string): readonly string[] {
  return keyring.value[id]?.tokens ?? [];
}

export function addTokens(id: string, added: readonly string[]): void {
  keyring.update((all) => {
    const tokens = [...new Set([...(all[id]?.tokens ?? []), ...added])];
    return { ...all, [id]: { seats: [], over: false, ...all[id], tokens, visited: Date.now() } };
  });
}

export function changeKeys(id: string, change: Partial<Keys>): void {
  keyring.update((all) => (all[id] ? { ...all, [id]: { ...all[id], ...change } } : all));
}

export function dropTokens(id: string, dropped: readonly string[]): void {
  changeKeys(id, { tokens: tokensFor(id).filter((token) => !dropped.includes(token)) });
}

export function forgetTable(id: string): void {
  keyring.update(({ [id]: _forgotten, ...rest }) => rest);
}

/** A rematch keeps its players' tokens. */
export function inheritTokens(previous: string, next: string): void {
  const { tokens = [], near } = keyring.peek()[previous] ?? {};
  if (tokens.length === 0 || keyring.peek()[next]) return;
  addTokens(next, tokens);
  if (near) changeKeys(next, { near });
}

/** Tokens go after the #, which a browser never sends to a server. */
export function seatPath(id: string, tokens: readonly string[]): string {
  return `/table/${id}#${new URLSearchParams(tokens.map((token) => ["seat", token]))}`;
}

export function tokensIn(address: URL): readonly string[] {
  return new URLSearchParams(address.hash.slice(1)).getAll("seat");
}
