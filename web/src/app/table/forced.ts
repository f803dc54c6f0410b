// Makes the only action that there is, once the player has had time to see it.
import { useEffect, useRef } from "preact/hooks";
import type { GameScreens, Table } from "../../kit/contract";
import { useLatest } from "../../kit/hooks";
import { computerPace } from "../../kit/motion";

/** The action that is about to be made or is on its way, if there is one. */
export function useForcedAction(table: Table, screens: GameScreens, isMyTurn: boolean) {
  // One that has been taken back waits for its player, or it would only be made again.
  const seen = useRef({ steps: 0, takenBackTo: -1 });
  const steps = table.steps.length;
  if (steps !== seen.current.steps) {
    seen.current = { steps, takenBackTo: steps < seen.current.steps ? steps : -1 };
  }
  const mayForce =
    isMyTurn &&
    table.settled &&
    !table.halted &&
    !table.refusal &&
    seen.current.takenBackTo !== steps;
  const action = (mayForce && table.seat !== null && screens.forcedAction?.(table)) || null;
  const act = useLatest(table.act);
  useEffect(() => {
    // A roll may be shown before it is answered, and no action is taken until then.
    if (!action || !table.canAct) return;
    const wait = computerPace(screens);
    const timer = setTimeout(() => act.current(action), wait);
    return () => clearTimeout(timer);
  }, [action, table.steps, table.canAct]);
  return action;
}
