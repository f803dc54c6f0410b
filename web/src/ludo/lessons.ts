import type { GameLessons } from "../kit/contract";
import { Controls } from "./controls";
import { handForMove } from "./hand";
import type { Ludo } from "./shapes";

export default { Controls, handAt: handForMove } satisfies GameLessons<Ludo>;
