// At a table, a hand shows a child how to take their first few turns.
import { forChild } from "../../kit/child";
import type { GameScreens, Table } from "../../kit/contract";
import { Hand } from "../../kit/ui/hand";

const stepsShown = 3;

export function TableHand({ table, screens }: { table: Table; screens: GameScreens }) {
  if (!forChild.value || !table.canAct || table.lookingBack) return null;
  const { awaiting } = table.live;
  const taken = table.steps.filter(({ seat, kind }) => seat === table.seat && kind === awaiting);
  if (taken.length >= stepsShown) return null;
  return <Hand at={awaiting === "roll" ? ["[data-roll]"] : (screens.handAt?.(table) ?? [])} />;
}
