// What a seat at chess is called, and its colour.
import words from "../../../words/en/chess-card.json";
import type { Side } from "../kit/contract";
import { catalogue } from "../kit/words";

const say = catalogue(words);

export const levelName = (value: number) => say("chess.card.level", { value });

/** The face of each level, from the first. */
export const animals = [
  "chick",
  "mouse",
  "rabbit",
  "frog",
  "pig",
  "cat",
  "panda",
  "fox",
  "bear",
  "owl",
  "lion",
  "dragon",
] as const;

export const seatNaming = {
  colourOf: (side: Side) => (side === "black" ? "black" : "white"),
  computerName: levelName,
  computerFace: (level: number) => animals[level - 1],
} as const;
