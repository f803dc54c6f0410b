import screen from "../../../../words/en/app-shelf.json";
import server from "../../../../words/en/shelf.json";
import { catalogue } from "../../kit/words";

export const say = catalogue({ ...server, ...screen });
