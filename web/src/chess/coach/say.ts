import coachWords from "../../../../words/en/chess-coach.json";
import screenWords from "../../../../words/en/chess-coach-screen.json";
import { catalogue } from "../../kit/words";

export const say = catalogue({ ...coachWords, ...screenWords });
