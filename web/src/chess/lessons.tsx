// The board of a chess lesson.
import games from "../../../words/en/chess-lessons-games.json";
import pieces from "../../../words/en/chess-lessons-pieces.json";
import type { GameLessons, LessonBoardProps, Table } from "../kit/contract";
import { useStepAnimation } from "../kit/motion";
import { inChildsTerms } from "./aloud";
import { type Chess, type Effect, effectOf } from "./api";
import type { Mark, Marks } from "./board/board";
import { MoveBoard } from "./board/move-board";
import { fromOf, toOf } from "./board/moves";
import type { Brush, Shape } from "./board/shapes";
import { handForMove, squareOnBoard } from "./hand";
import { type Colour, type Kind, readPlacement, type Square, sideToMove } from "./placement";
import { say } from "./say";
import { soundOff } from "./sound";
import { bottomOf, touch } from "./table/state";

interface TaskMarks {
  stars?: readonly Square[];
  arrows?: readonly string[];
  /** Only these kinds are drawn. */
  pieces?: readonly Kind[];
  bottom?: Colour;
  /** In place of the others, once the task is done. */
  solved?: TaskMarks;
}

type Outcome = LessonBoardProps<Chess>["outcome"];

const pointMarks: Readonly<Record<string, Mark>> = { solved: "last", shown: "hint" };

function arrowOf(step: { effects: readonly Effect[] } | undefined, brush: Brush): Shape[] {
  const moved = effectOf(step?.effects ?? [], "moved");
  return moved ? [{ from: moved.from, to: moved.to, brush }] : [];
}

/** The move that is shown, or the reply that punishes a wrong one while it is on the board. */
function arrowsFor(outcome: Outcome, table: Table<Chess>): Shape[] {
  if (outcome?.verdict === "shown") return arrowOf(outcome.steps[0], "blue");
  return outcome?.verdict === "wrong" && table.seat === null
    ? arrowOf(outcome.steps[1], "red")
    : [];
}

function LessonBoard({ table, manner, outcome, onPoint, ...task }: LessonBoardProps<Chess>) {
  useStepAnimation(table, async (step) => soundOff(step.effects));
  const given = (task.marks ?? {}) as TaskMarks;
  const isSolved = outcome?.verdict === "solved";
  const { stars = [], arrows = [], pieces } = (isSolved && given.solved) || given;
  const { fen, check, touched = null } = table.position;
  const turn = sideToMove(fen);
  const drawn = [...readPlacement(fen)].filter(([, { kind }]) => pieces?.includes(kind) ?? true);
  const placement = new Map(drawn);
  const pointed = manner === "point" ? outcome : null;
  const pointMark = pointed && pointMarks[pointed.verdict];
  const last = arrowOf(table.steps.filter(({ kind }) => kind === "move").at(-1), "green");
  const marks: Marks = [
    ...last.flatMap(({ from, to }) => [[from, "last"] as const, [to, "last"] as const]),
    // A star would hide the piece that has reached it.
    ...stars.filter((square) => !placement.has(square)).map((square) => [square, "goal"] as const),
    ...(pointed && pointMark ? [[pointed.answer, pointMark] as const] : []),
  ];
  const shapes = arrows.map((uci): Shape => ({ from: fromOf(uci), to: toOf(uci), brush: "green" }));

  function onSquare(square: Square) {
    const piece = placement.get(square);
    if (onPoint) onPoint(square);
    else if (!piece || !table.canAct) return;
    else if (piece.colour === turn) touch(table, square);
    else table.tell(say("chess.screen.not_yours", { colour: turn }));
  }

  return (
    <MoveBoard
      placement={placement}
      bottom={given.bottom ?? bottomOf(table)}
      mover={manner === "play" && table.seat !== null ? turn : null}
      moves={table.canAct ? table.live : null}
      checked={check ? turn : null}
      touched={touched}
      refused={table.refusal?.reason}
      barred={pointed?.verdict === "wrong" ? pointed.answer : null}
      marks={marks}
      shapes={[...shapes, ...arrowsFor(outcome, table)]}
      onMove={table.act}
      onSquare={onSquare}
    />
  );
}

/** The keys of the lessons that come before any square has a name. */
const beforeNotation = new Set(Object.keys({ ...pieces, ...games }));

const lessons: GameLessons<Chess> = {
  Board: LessonBoard,
  handAt(answer, effects) {
    const moved = effectOf(effects, "moved");
    return moved ? handForMove(moved.uci) : [squareOnBoard(answer)];
  },
  reword: (lesson, sentence) =>
    beforeNotation.has(`chess.lesson.${lesson}`) ? inChildsTerms(sentence) : sentence,
  spelling: ["squares", "reading", "writing"],
  rival: { face: "chick" },
};

export default lessons;
