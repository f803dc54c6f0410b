// The board and the pieces that a person likes to play with.
import { effect } from "@preact/signals";
import standard from "cm-chessboard/assets/pieces/standard.svg";
import { personal } from "../kit/household/kept";
import friendly from "./friendly-pieces.svg";

export const boards = ["wood", "club", "slate"] as const;

/** The address of each set's drawings. */
export const pieceSets = { standard, friendly };

export const board = personal<(typeof boards)[number]>("chess-board", "wood");
export const pieces = personal<keyof typeof pieceSets>("chess-pieces", "standard");

effect(() => {
  globalThis.document?.documentElement.setAttribute("data-chess-board", board.value);
});
