// Fingers and the mouse on the board. A touch shows a pawn's way, and lifting the finger plays it.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { afterPaint } from "../kit/motion";
import { pointAt } from "./choosing";
import type { LudoTable } from "./shapes";
import { type Moving, type Target, targetAt } from "./targets";

/** A finger that rests this long on a pawn was looking, and has not yet chosen. */
const lookingMillis = 500;

type BoardEvent = PointerEvent & { currentTarget: SVGSVGElement };

export function useTouch(
  table: LudoTable,
  board: Moving | undefined,
): JSX.DOMAttributes<SVGSVGElement> {
  const press = useRef<{ at: number; from: number | undefined } | null>(null);

  const targetOf = (event: BoardEvent): Target | undefined => {
    if (!board || !table.canAct) return undefined;
    const toBoard = event.currentTarget.getScreenCTM()?.inverse();
    return targetAt(board, new DOMPoint(event.clientX, event.clientY).matrixTransform(toBoard));
  };

  const onPointerDown = (event: BoardEvent) => {
    // A tap that skips an animation must not also choose what then lies under it.
    if (event.button !== 0 || !(table.canAct || table.halted)) return;
    const target = targetOf(event);
    press.current = { at: event.timeStamp, from: target?.piece?.from };
    pointAt(target?.moves);
  };

  const onPointerMove = (event: BoardEvent) => {
    if (press.current || event.pointerType === "mouse") pointAt(targetOf(event)?.moves);
  };

  const leave = () => {
    press.current = null;
    pointAt();
  };

  const onPointerUp = (event: BoardEvent) => {
    const began = press.current;
    press.current = null;
    if (!began) return;
    // It is refused, and the table says why.
    if (table.halted && table.seat !== null) return void table.act("roll");
    if (!board) return;
    const { choosing } = board;
    const target = targetOf(event);
    const piece = target?.piece;
    const rested = event.pointerType !== "mouse" && event.timeStamp - began.at > lookingMillis;
    const wasLooking = piece?.from !== began.from || (rested && piece !== choosing.picked);
    if (piece && wasLooking) choosing.hold(piece);
    else if (target?.moves) void afterPaint().then(target.run);
    else if (target) target.run();
    else if (!choosing.counting) choosing.putBack();
  };

  return {
    onPointerDown,
    onPointerMove,
    onPointerUp,
    onPointerCancel: leave,
    // A finger leaves as it lifts, and its pawn stays raised until it moves.
    onPointerLeave: (event) => (press.current || event.pointerType === "mouse") && leave(),
    // A long touch would bring up the browser's menu, and end the touch.
    onContextMenu: (event) => press.current && event.preventDefault(),
  };
}
