// The board in the maker: its snakes and ladders move by pointer and by arrow keys.
import { useRef } from "preact/hooks";
import { announce } from "../../kit/speech";
import { Icon } from "../../kit/ui/icon";
import { jumpName } from "../description";
import { BoardDrawing } from "../drawing/drawing";
import { type Cell, distance, Grid, type Point, pathThrough, percentPlace } from "../drawing/grid";
import { pointAlong, routeOf } from "../drawing/routes";
import { say } from "../say";
import { type Board, isLadder, type Jump } from "../shapes";
import { type Grip, shifted, withJump } from "./edits";

interface EditableBoardProps {
  board: Board;
  chosen: number | null;
  /** The square that the server has found fault with. */
  faulty: number | null;
  onChoose(index: number | null): void;
  onChange(board: Board, continuing: boolean): void;
  onRemove(index: number): void;
}

interface Hold {
  index: number;
  grip: Grip;
  jump: Jump;
}

const grips: readonly Grip[] = ["from", "to", "both"];

const arrows: Record<string, Cell> = {
  ArrowLeft: { column: -1, row: 0 },
  ArrowRight: { column: 1, row: 0 },
  ArrowUp: { column: 0, row: 1 },
  ArrowDown: { column: 0, row: -1 },
};

/** The nearest end within a finger's reach, or else the nearest body. */
function holdAt(board: Board, chosen: number | null, point: Point): Hold | null {
  const grid = new Grid(board.size);
  const reaches = board.jumps.flatMap((jump, index) => {
    const favour = index === chosen ? 5 : 0;
    const toBody = Math.min(...routeOf(board.size, jump).map((each) => distance(each, point)));
    const reach = (grip: Grip, far: number) => ({ index, jump, grip, far: far - favour });
    return [
      reach("from", distance(grid.spot(jump[0]), point) - 35),
      reach("to", distance(grid.spot(jump[1]), point) - 35),
      reach("both", toBody),
    ];
  });
  return reaches.filter(({ far }) => far < 45).sort((one, other) => one.far - other.far)[0] ?? null;
}

function Handles({ board, chosen, onChoose, onChange, onRemove }: EditableBoardProps) {
  const grid = new Grid(board.size);
  const press = (event: KeyboardEvent, { index, grip, jump }: Hold) => {
    if (event.key === "Delete" || event.key === "Backspace") return onRemove(index);
    const by = arrows[event.key];
    if (!by) return;
    event.preventDefault();
    const twice = { column: 2 * by.column, row: 2 * by.row };
    const held = event.shiftKey ? "both" : grip;
    // An end steps over its own other end.
    const moved = shifted(grid, jump, held, by) ?? shifted(grid, jump, held, twice);
    if (moved) onChange(withJump(board, index, moved), false);
    announce(jumpName(moved ?? jump));
  };
  const handles = board.jumps.flatMap((jump, index) =>
    (["from", "to"] as const).map((grip, end) => (
      <button
        key={`${index} ${grip}`}
        type="button"
        class={index === chosen ? `snakes-handle chosen ${grip}` : "snakes-handle"}
        style={percentPlace(grid, grid.spot(jump[end] ?? 1))}
        aria-label={say("snakes.maker.handle", {
          grip,
          ladder: isLadder(jump),
          from: jump[0],
          to: jump[1],
        })}
        onFocus={() => onChoose(index)}
        onClick={() => onChoose(index)}
        onKeyDown={(event) => press(event, { index, grip, jump })}
      />
    )),
  );
  return <>{handles}</>;
}

export function EditableBoard(props: EditableBoardProps) {
  const { board, chosen, faulty, onChoose, onChange } = props;
  const grid = new Grid(board.size);
  const drag = useRef<(Hold & { began: Cell; moved: boolean }) | null>(null);
  const pointOf = (event: PointerEvent): Point => {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const scale = grid.extent / box.width;
    return { x: (event.clientX - box.left) * scale, y: (event.clientY - box.top) * scale };
  };

  const jump = chosen === null ? undefined : board.jumps[chosen];
  const handleUnder = ({ target }: PointerEvent): Hold | null => {
    const grip = grips.find((one) => target instanceof Element && target.matches(`.chosen.${one}`));
    return grip && jump && chosen !== null ? { index: chosen, grip, jump } : null;
  };

  const grab = (event: PointerEvent) => {
    if (event.button !== 0) return;
    const byFinger = event.pointerType !== "mouse";
    // A finger may be scrolling the page, so it drags only by the chosen jump's handles.
    const hold = byFinger ? handleUnder(event) : holdAt(board, chosen, pointOf(event));
    if (!byFinger) onChoose(hold?.index ?? null);
    if (!hold) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    drag.current = { ...hold, began: grid.cellAt(pointOf(event)), moved: false };
  };
  const pull = (event: PointerEvent) => {
    const held = drag.current;
    if (!held) return;
    const { column, row } = grid.cellAt(pointOf(event));
    const by = { column: column - held.began.column, row: row - held.began.row };
    const jump = shifted(grid, held.jump, held.grip, by);
    if (!jump || String(jump) === String(board.jumps[held.index])) return;
    onChange(withJump(board, held.index, jump), held.moved);
    held.moved = true;
  };
  const release = (event: PointerEvent) => {
    // A swipe ends with `pointercancel`, so this was a tap.
    const isTap = event.type === "pointerup" && event.pointerType !== "mouse" && !drag.current;
    if (isTap) onChoose(holdAt(board, chosen, pointOf(event))?.index ?? null);
    drag.current = null;
  };

  const route = jump && routeOf(board.size, jump);
  const fault = faulty === null ? null : grid.centre(faulty);
  return (
    <fieldset
      class="snakes-editable"
      aria-label={say("snakes.maker.board")}
      aria-describedby="snakes-keys"
      data-repeats
      onPointerDown={grab}
      onPointerMove={pull}
      onPointerUp={release}
      onPointerCancel={release}
    >
      <BoardDrawing board={board}>
        {route && <path class="snakes-chosen" d={pathThrough(route)} />}
        {fault && (
          <rect
            class="snakes-faulty"
            x={fault.x - 50}
            y={fault.y - 47}
            width="100"
            height="94"
            rx="14"
          />
        )}
      </BoardDrawing>
      {route && (
        <span class="snakes-handle chosen both" style={percentPlace(grid, pointAlong(route, 0.5))}>
          <Icon name="move" />
        </span>
      )}
      <Handles {...props} />
    </fieldset>
  );
}
