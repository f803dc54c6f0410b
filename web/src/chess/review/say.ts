import reviewWords from "../../../../words/en/chess-review-screen.json";
import { catalogue } from "../../kit/words";
import "../coach/say";

export const say = catalogue(reviewWords);
