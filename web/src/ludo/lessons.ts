import words from "../../../words/en/ludo-lessons.json";
import type { GameLessons } from "../kit/contract";
import { catalogue } from "../kit/words";
import { Controls } from "./controls";
import { handForMove } from "./hand";
import type { Ludo } from "./shapes";

catalogue(words);

export default { Controls, handAt: handForMove } satisfies GameLessons<Ludo>;
