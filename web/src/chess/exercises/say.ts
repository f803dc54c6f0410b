import exerciseWords from "../../../../words/en/chess-exercises.json";
import puzzleWords from "../../../../words/en/chess-puzzles.json";
import { catalogue } from "../../kit/words";

export const say = catalogue({ ...puzzleWords, ...exerciseWords });
