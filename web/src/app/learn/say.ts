import words from "../../../../words/en/app-learn.json";
import { catalogue } from "../kit/words";

export const say = catalogue(words);
