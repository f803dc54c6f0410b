// Turns pointers and keys on the squares into picks, drops and drawn shapes.
import { useRef, useState } from "preact/hooks";
import {
  type Colour,
  type Piece,
  type Placement,
  placeOf,
  type Square,
  squareAt,
} from "../placement";
import type { Brush, Shape } from "./shapes";

export interface Handling {
  placement: Placement;
  bottom: Colour;
  /** The square whose piece is picked up. Only that piece can be dragged. */
  selected: Square | null;
  /** While true, a finger draws shapes instead of moving pieces. */
  drawing?: boolean;
  /** A square was tapped, or chosen by keyboard. */
  onPick(square: Square): void;
  /** The selected piece was dragged to another square, or off the board. */
  onDrop(from: Square, to: Square | null): void;
  onDraw?(shape: Shape): void;
  /** Escape was pressed, or the other mouse button. */
  onCancel?(): void;
}

interface Press {
  pointer: number;
  from: Square;
  x: number;
  y: number;
  brush: Brush | null;
  wasSelected: boolean;
  dragged: boolean;
}

const dragStartsAtPx = 6;
/** A click this soon after a pointer event is the same tap. Any other comes from a screen reader. */
const echoMs = 700;

const steps: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-7, 0],
  End: [7, 0],
  PageUp: [0, -7],
  PageDown: [0, 7],
};

function brushOf(event: PointerEvent): Brush {
  if (event.altKey) return event.shiftKey ? "yellow" : "blue";
  return event.shiftKey ? "red" : "green";
}

function squareOf(event: Event): Square | null {
  const cell = event.target instanceof Element ? event.target.closest("[data-square]") : null;
  return cell?.getAttribute("data-square") ?? null;
}

const onBoard = (line: number) => Math.min(7, Math.max(0, line));

export function useGestures(handling: Handling) {
  const { bottom, selected } = handling;
  const grid = useRef<HTMLTableElement>(null);
  const hand = useRef<HTMLDivElement>(null);
  const press = useRef<Press | null>(null);
  /** True until the next frame, so that a piece that was dragged to its square does not glide there. */
  const dropped = useRef(false);
  const pointedAt = useRef(-echoMs);
  const [carried, setCarried] = useState<{ from: Square; piece: Piece } | null>(null);
  const [sketch, setSketch] = useState<Shape | null>(null);

  /** Where a pointer is, in squares from the top left. */
  function locate(event: PointerEvent) {
    const box = grid.current?.getBoundingClientRect() ?? new DOMRect();
    const x = ((event.clientX - box.left) / box.width) * 8;
    const y = ((event.clientY - box.top) / box.height) * 8;
    return { x, y, square: squareAt(Math.floor(x), Math.floor(y), bottom) };
  }

  function release() {
    press.current = null;
    setSketch(null);
    setCarried(null);
  }

  function onPointerDown(event: PointerEvent) {
    const from = squareOf(event);
    pointedAt.current = event.timeStamp;
    if (!from || event.button === 1) return;
    if (event.button === 2) handling.onCancel?.();
    const brush = event.button === 2 || handling.drawing ? brushOf(event) : null;
    const { pointerId: pointer, clientX: x, clientY: y } = event;
    const wasSelected = from === selected;
    release();
    press.current = { pointer, from, x, y, brush, wasSelected, dragged: false };
    if (!brush && !wasSelected) handling.onPick(from);
  }

  function onPointerMove(event: PointerEvent) {
    const held = press.current;
    if (held?.pointer !== event.pointerId || event.buttons === 0) return;
    if (!held.dragged) {
      if (Math.hypot(event.clientX - held.x, event.clientY - held.y) < dragStartsAtPx) return;
      held.dragged = true;
      grid.current?.setPointerCapture(event.pointerId);
    }
    const { x, y, square } = locate(event);
    if (held.brush) {
      if (square && square !== sketch?.to) {
        setSketch({ from: held.from, to: square, brush: held.brush });
      }
    } else if (held.from === selected) {
      hand.current?.style.setProperty("translate", `${x * 100 - 50}% ${y * 100 - 50}%`);
      const piece = handling.placement.get(held.from);
      if (piece && !carried) setCarried({ from: held.from, piece });
    }
  }

  function onPointerUp(event: PointerEvent) {
    const held = press.current;
    pointedAt.current = event.timeStamp;
    if (held?.pointer !== event.pointerId) return;
    const to = held.dragged ? locate(event).square : held.from;
    if (held.brush) {
      if (to) handling.onDraw?.({ from: held.from, to, brush: held.brush });
    } else if (to === held.from) {
      if (held.wasSelected && !held.dragged) handling.onPick(to);
    } else if (held.from === selected) {
      dropped.current = true;
      requestAnimationFrame(() => {
        dropped.current = false;
      });
      handling.onDrop(held.from, to);
    }
    release();
  }

  function onClick(event: MouseEvent) {
    const square = squareOf(event);
    if (square && event.timeStamp - pointedAt.current > echoMs) handling.onPick(square);
  }

  function onKeyDown(event: KeyboardEvent) {
    const square = squareOf(event);
    if (!square || event.altKey || event.ctrlKey || event.metaKey) return;
    const step = steps[event.key];
    if (step) {
      const { column, row } = placeOf(square, bottom);
      const next = squareAt(onBoard(column + step[0]), onBoard(row + step[1]), bottom);
      grid.current?.querySelector<HTMLElement>(`[data-square="${next}"]`)?.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      handling.onPick(square);
    } else if (event.key === "Escape") {
      handling.onCancel?.();
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }

  const listeners = {
    onPointerDown,
    onPointerMove,
    onPointerUp,
    onPointerCancel: release,
    onClick,
    onKeyDown,
    // A click on a square must not take the focus, or the arrow keys would stop stepping moves.
    onMouseDown: (event: MouseEvent) => event.preventDefault(),
    onContextMenu: (event: MouseEvent) => event.preventDefault(),
  };
  return { grid, hand, carried, dropped, sketch, listeners };
}
