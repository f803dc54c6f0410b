// When a player's mistakes come back.
import { learnerKey } from "../../kit/learner";
import { type Kept, kept, type Mistake } from "./kept";

/** The wait before each return. After the last, a mistake is learnt. */
const daysBetween = [1, 3, 7, 21];

/** From the start of that day, so that a game after supper is ready the next morning. */
function dueAfter(streak: number): number | null {
  const days = daysBetween[streak];
  if (days === undefined) return null;
  const day = new Date();
  return new Date(day.getFullYear(), day.getMonth(), day.getDate() + days).getTime();
}

const isSame = (one: Mistake, other: Mistake) => one.fen === other.fen;
const isNamed = (name: string) => (player: { name: string }) =>
  learnerKey(player.name) === learnerKey(name);

export function mistakesOf(name: string): readonly Kept[] {
  return kept.value.find(isNamed(name))?.mistakes ?? [];
}

function change(name: string, changed: (mistakes: readonly Kept[]) => readonly Kept[]): void {
  kept.update((players) => {
    const own = players.find(isNamed(name));
    const others = players.filter((player) => player !== own);
    return [{ name, mistakes: changed(own?.mistakes ?? []) }, ...others];
  });
}

/** The name that has all of these already. */
export function keeperOf(mistakes: readonly Mistake[]): string | undefined {
  const among = (own: readonly Kept[]) => (one: Mistake) => own.some((old) => isSame(old, one));
  return kept.value.find((player) => mistakes.every(among(player.mistakes)))?.name;
}

/** Those that are learnt stay, so that an old review does not revive them. */
export function keep(name: string, mistakes: readonly Mistake[]): void {
  change(name, (old) => {
    const fresh = mistakes.filter((mistake) => !old.some((known) => isSame(known, mistake)));
    return [...fresh.map((mistake) => ({ ...mistake, streak: 0, due: dueAfter(0) })), ...old];
  });
}

/** Needing help starts the waits again. Getting it right early proves nothing, and changes none. */
export function practised(name: string, mistake: Mistake, unaided: boolean): void {
  change(name, (all) =>
    all.map((old) => {
      if (!isSame(old, mistake) || (unaided && (old.due ?? Infinity) > Date.now())) return old;
      const streak = unaided ? old.streak + 1 : 0;
      return { ...old, streak, due: dueAfter(streak) };
    }),
  );
}
