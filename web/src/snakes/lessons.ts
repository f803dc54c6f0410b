import type { GameLessons } from "../kit/contract";
import type { Snakes } from "./shapes";

export default {} satisfies GameLessons<Snakes>;
