// What a seat at chess is called, and its colour.
import words from "../../../words/en/chess-card.json";
import type { Side } from "../kit/contract";
import { catalogue } from "../kit/words";

const say = catalogue(words);

export const levelName = (value: number) => say("chess.card.level", { value });

export const seatNaming = {
  colourOf: (side: Side) => (side === "black" ? "black" : "white"),
  computerName: levelName,
} as const;
