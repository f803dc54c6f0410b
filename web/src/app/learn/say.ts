import screen from "../../../../words/en/app-learn.json";
import server from "../../../../words/en/lessons.json";
import { shellWords } from "../../kit/say";
import { catalogue } from "../../kit/words";

export const say = catalogue({ ...shellWords, ...server, ...screen });
