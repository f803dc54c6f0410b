// One player's rolls against what chance expects.

export interface Luck {
  /** How often each face came up, from one to six. */
  faces: readonly number[];
  dice: number;
  sixes: number;
  /** The chance of a count of sixes at least this far out, on its own side of the average. */
  sixesChance: number;
  /** The most rolls in a row that held no six. */
  wait: number;
  /** The chance that so many given rolls hold no six. */
  waitChance: number;
  /** The chance of such a wait somewhere among all this player's rolls. */
  waitChanceInGame: number;
}

function chanceOfSixes(sixes: number, dice: number): number {
  const few = sixes <= dice / 6;
  let total = 0;
  // In logarithms, since the first term underflows in a very long game.
  let logTerm = dice * Math.log(5 / 6);
  for (let count = 0; count <= dice; count++) {
    if (few ? count <= sixes : count >= sixes) total += Math.exp(logTerm);
    logTerm += Math.log((dice - count) / (count + 1) / 5);
  }
  return total;
}

function chanceOfRun(length: number, rolls: number, miss: number): number {
  if (length === 0) return 1;
  // The chance of each length of run so far, among games that have had no full one.
  let running = [1];
  let reached = 0;
  for (let roll = 0; roll < rolls; roll++) {
    running = [(1 - reached) * (1 - miss), ...running.map((chance) => chance * miss)];
    if (running.length > length) reached += running.pop() ?? 0;
  }
  return reached;
}

export function luckOf(rolls: readonly (readonly number[])[]): Luck {
  const dice = rolls.flat();
  const faces = [1, 2, 3, 4, 5, 6].map((face) => dice.filter((die) => die === face).length);
  const sixes = faces[5] ?? 0;
  let wait = 0;
  let run = 0;
  for (const roll of rolls) {
    run = roll.includes(6) ? 0 : run + 1;
    wait = Math.max(wait, run);
  }
  const miss = (5 / 6) ** (rolls[0]?.length ?? 1);
  return {
    faces,
    dice: dice.length,
    sixes,
    sixesChance: chanceOfSixes(sixes, dice.length),
    wait,
    waitChance: miss ** wait,
    waitChanceInGame: chanceOfRun(wait, rolls.length, miss),
  };
}

/** The N of "about one time in N", to two figures. */
export function oneIn(chance: number): number {
  return Math.round(Number((1 / chance).toPrecision(2)));
}
