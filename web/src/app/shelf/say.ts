import screen from "../../../../words/en/app-shelf.json";
import server from "../../../../words/en/shelf.json";
import { shellWords } from "../../kit/say";
import { catalogue } from "../../kit/words";

export const say = catalogue({ ...shellWords, ...server, ...screen });
