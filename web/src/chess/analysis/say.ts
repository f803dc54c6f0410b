import analysisWords from "../../../../words/en/chess-analysis.json";
import pgnWords from "../../../../words/en/pgn.json";
import { catalogue } from "../../kit/words";

export const say = catalogue({ ...pgnWords, ...analysisWords });
