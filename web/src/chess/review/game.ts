// The game under review: a table's, or one that was brought in.

import { call, type Reply } from "../../kit/api";
import { deviceKey } from "../../kit/household/device";
import { me, personNamed, personOf } from "../../kit/household/people";
import type { Hold } from "../../kit/household/seats";
import { playersOf } from "../../kit/players";
import type { TableState } from "../../kit/protocol";
import { known } from "../analysis/game-list";
import { type Listed, readGame } from "../analysis/pgn";
import { mainLine, type Node, type Tree } from "../analysis/tree";
import type { Rules } from "../api";
import type { Colour } from "../placement";
import { say } from "../say";
import { seatNaming } from "../seats";
import { pgnOf } from "../table/record";
import { reviewTree } from "./imported";

export interface Side {
  name: string;
  face: string | undefined;
  /** The id of the person who played it, if that is one of the household. */
  owner: string | undefined;
  /** It was played here by someone who has given no name yet. */
  isNewcomers?: boolean;
  /** Someone here may say that they played it. */
  claimable: boolean;
}

export interface Game {
  tree: Tree;
  /** The start, and then the position after each move of the main line. */
  line: readonly Node[];
  rules: Partial<Rules>;
  sides: Record<Colour, Side>;
  /** The table that keeps its review, once no more moves can come. */
  table?: string | undefined;
}

const nameIn = ({ tags }: Tree, colour: Colour) =>
  known(colour === "white" ? tags.White : tags.Black) ||
  say("chess.review_screen.side", { colour });

export function gameOf(tree: Tree): Game {
  const sideOf = (colour: Colour): Side => {
    const name = nameIn(tree, colour);
    const person = personNamed(name);
    return { name, face: person?.face, owner: person?.id, claimable: true };
  };
  const sides = { white: sideOf("white"), black: sideOf("black") };
  return { tree, line: mainLine(tree), rules: { chess960: tree.chess960 }, sides };
}

export async function fetchGame(table: string): Promise<Reply<Game>> {
  const state = await call<TableState & Partial<Hold> & { rules: Rules }>(
    `tables/${encodeURIComponent(table)}`,
    { token: deviceKey.peek() },
  );
  if (!state.ok) return state;
  if (state.game !== "chess") {
    return {
      ok: false,
      error: { code: "not_found", message: say("chess.review_screen.not_chess") },
    };
  }
  const { id, seats, rules } = state;
  const written = await pgnOf(id);
  if (!written.ok) return written;
  const read = await readGame(new Blob([written.text]));
  if (!read.ok) return read;
  // The players go by the names that the table showed, a computer's face among them.
  const players = state.imported ? [] : playersOf(seatNaming, seats);
  const names = players.map(({ side, name }) => [side === "white" ? "White" : "Black", name]);
  const tree = { ...read, tags: { ...read.tags, ...Object.fromEntries(names) } };
  const sideOf = (colour: Colour): Side => {
    const seat = seats.findIndex(({ side }) => side === colour);
    const owner = personOf(state.people?.[seat])?.id;
    return {
      name: nameIn(tree, colour),
      face: players[seat]?.face,
      owner,
      isNewcomers: !me.peek() && !owner && !seats[seat]?.name && (state.plays ?? []).includes(seat),
      claimable: seats[seat]?.kind === "human",
    };
  };
  const game = gameOf(tree);
  // An imported game that is not the household's goes by its players' names, as a file does.
  const isForeign = state.imported && !state.people?.some(Boolean);
  return {
    ok: true,
    ...game,
    rules: { ...rules, touch_move: false },
    sides: isForeign ? game.sides : { white: sideOf("white"), black: sideOf("black") },
    table: state.imported || state.phase === "over" ? id : undefined,
  };
}

/** Reviews a game from a file, or says why not. */
export async function reviewFile(file: Blob, game?: Listed): Promise<string | null> {
  const reply = await readGame(file, game);
  if (!reply.ok) return reply.error.message;
  if (reply.nodes.length < 2) return say("chess.review_screen.no_moves");
  const { tags, result, chess960, nodes } = reply;
  reviewTree({ tags, result, chess960, nodes });
  return null;
}
