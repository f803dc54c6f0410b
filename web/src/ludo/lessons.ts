import words from "../../../words/en/ludo-lessons.json";
import type { GameLessons } from "../kit/contract";
import { catalogue } from "../kit/words";
import { Controls } from "./controls";
import type { Ludo } from "./shapes";

catalogue(words);

export default { Controls } satisfies GameLessons<Ludo>;
