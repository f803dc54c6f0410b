import rules from "../../../words/en/chess.json";
import analysis from "../../../words/en/chess-analysis.json";
import coach from "../../../words/en/chess-coach.json";
import coaching from "../../../words/en/chess-coach-screen.json";
import editor from "../../../words/en/chess-editor.json";
import exercises from "../../../words/en/chess-exercises.json";
import puzzles from "../../../words/en/chess-puzzles.json";
import review from "../../../words/en/chess-review-screen.json";
import screen from "../../../words/en/chess-screen.json";
import pgn from "../../../words/en/pgn.json";
import { rewordForChild } from "../kit/speech";
import { catalogue } from "../kit/words";
import { inChildsTerms } from "./aloud";

rewordForChild(inChildsTerms);

const server = { ...rules, ...coach, ...puzzles, ...pgn };
const screens = { ...screen, ...coaching, ...analysis, ...editor, ...exercises, ...review };

export const say = catalogue({ ...server, ...screens });
