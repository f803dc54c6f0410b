// This device's secret shares of the dice.

import { randomHex } from "../../kit/random";
import { stored } from "../../kit/storage";
import { seedHash } from "./scheme";

interface KeptSeed {
  seed: string;
  hash: string;
  /** The commitment that it was revealed against. It is no secret after that. */
  spentOn?: string;
}

/** A spent seed is in its game's record, and is kept only to check the games that are in play. */
const mostSpent = 300;
const seeds = stored<readonly KeptSeed[]>("seeds", 1, []);

/** Makes and keeps a seed, and returns its hash. */
export function promiseSeed(): string {
  const seed = randomHex(32);
  const hash = seedHash(seed);
  seeds.update((all) => {
    const old = new Set(all.filter(({ spentOn }) => spentOn).slice(0, -mostSpent));
    return [...all.filter((kept) => !old.has(kept)), { seed, hash }];
  });
  return hash;
}

export function seedFor(hash: string | undefined): KeptSeed | undefined {
  return seeds.peek().find((kept) => kept.hash === hash);
}

/** The seed to reveal against this commitment, if it is ours and has met no other. */
export function spendSeed(hash: string | undefined, commitment: string): string | undefined {
  seeds.update((all) =>
    all.map((kept) => (kept.hash === hash ? { spentOn: commitment, ...kept } : kept)),
  );
  const kept = seedFor(hash);
  return kept?.spentOn === commitment ? kept.seed : undefined;
}
