import screen from "../../../../words/en/app-learn.json";
import server from "../../../../words/en/lessons.json";
import { catalogue } from "../../kit/words";

export const say = catalogue({ ...server, ...screen });
