import rulesWords from "../../../words/en/chess.json";
import screenWords from "../../../words/en/chess-screen.json";
import { catalogue } from "../kit/words";

export const say = catalogue({ ...rulesWords, ...screenWords });
