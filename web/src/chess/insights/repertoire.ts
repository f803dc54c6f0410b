// The opening moves that a player has marked as theirs, and drilling them.
import { facts } from "../../kit/household/kept";
import { lineText } from "../analysis/notation";
import { judge, type Line, type Move } from "../api";
import type { Exercise, Manner, Recording } from "../exercises/solving";
import { type Colour, fields, openingFen, sideToMove } from "../placement";
import { say } from "./say";

export interface OwnMove {
  fen: string;
  /** One way to the position. */
  line: Line;
  move: Move;
}

/** A position has one move of the player's at most, and the latest mark stands. */
const marks = facts<Omit<OwnMove, "move"> & { move: Move | null }>("chess-repertoire");
const drills = facts<{ position: string; right: boolean }>("chess-repertoire-drill");

/** The same by any order of moves. */
const positionIn = (fen: string) => fields(fen).slice(0, 4).join(" ");

export function repertoireOf(person: string, colour: Colour): OwnMove[] {
  const latest = new Map(marks.of(person).map((each) => [positionIn(each.fen), each]));
  return [...latest.values()].flatMap(({ fen, line, move }) =>
    move && sideToMove(fen) === colour ? { fen, line, move } : [],
  );
}

export function ownMoveAt(person: string, fen: string): Move | undefined {
  const own = repertoireOf(person, sideToMove(fen));
  return own.find((each) => positionIn(each.fen) === positionIn(fen))?.move;
}

export function mark(person: string, fen: string, line: Line, move: Move | null): void {
  marks.add({ fen, line, move: move && { san: move.san, uci: move.uci } }, person);
}

function exerciseOf({ fen, line, move }: OwnMove): Exercise {
  const attempt: Exercise["attempt"] = async ([tried = ""]) => {
    const played = await judge(fen, {}, tried);
    if ("objection" in played) {
      return { ok: false, error: { code: "illegal_action", message: played.objection.message } };
    }
    const right = played.uci === move.uci;
    const text = say("chess.repertoire.tried", { right, move: played.san });
    const { san, uci, position } = played;
    const advice = { text, shapes: [] };
    return { ok: true, san, uci, fen: position.fen, right, solved: right, reply: null, advice };
  };
  const moves = lineText(openingFen, line.san);
  return {
    fen,
    rules: {},
    last: line.uci.at(-1),
    goal: { text: say("chess.repertoire.goal", { moves, count: line.san.length }), shapes: [] },
    idea: say("chess.repertoire.idea"),
    solution: { san: [move.san], uci: [move.uci] },
    attempt,
  };
}

const mostInDrill = 12;

/** Those that were last forgotten come first, then those that have waited longest. */
export function drillOf(person: string, colour: Colour): (Recording & { exercise: Exercise })[] {
  const latest = new Map(drills.of(person).map((each) => [each.position, each]));
  const knownAt = ({ fen }: OwnMove) => {
    const last = latest.get(positionIn(fen));
    return last ? (last.right ? last.at : -1) : 0;
  };
  const due = repertoireOf(person, colour).sort(
    (one, other) => knownAt(one) - knownAt(other) || one.line.uci.length - other.line.uci.length,
  );
  return due.slice(0, mostInDrill).map((own) => {
    const note = (right: boolean) => drills.add({ position: positionIn(own.fen), right }, person);
    return {
      exercise: exerciseOf(own),
      onFailed: () => note(false),
      onSolved: (manner: Manner) => manner === "unaided" && note(true),
    };
  });
}
