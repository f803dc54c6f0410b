import server from "../../../words/en/ludo.json";
import hints from "../../../words/en/ludo-hints.json";
import rules from "../../../words/en/ludo-rules.json";
import screen from "../../../words/en/ludo-screen.json";
import { catalogue } from "../kit/words";

export const say = catalogue({ ...server, ...screen, ...rules, ...hints });
