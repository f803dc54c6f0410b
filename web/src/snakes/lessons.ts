import words from "../../../words/en/snakes-lessons.json";
import type { GameLessons } from "../kit/contract";
import { catalogue } from "../kit/words";
import type { Snakes } from "./shapes";

catalogue(words);

export default {} satisfies GameLessons<Snakes>;
