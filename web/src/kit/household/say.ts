import words from "../../../../words/en/app-people.json";
import { catalogue } from "../words";

export const peopleWords = words;
export const say = catalogue(words);
