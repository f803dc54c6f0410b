import analysisWords from "../../../../words/en/chess-analysis.json";
import pgnWords from "../../../../words/en/pgn.json";
import { catalogue } from "../../app/kit/words";

export const say = catalogue({ ...pgnWords, ...analysisWords });
