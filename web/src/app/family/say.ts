import words from "../../../../words/en/app-family.json";
import { peopleWords } from "../../kit/household/say";
import { shellWords } from "../../kit/say";
import { catalogue } from "../../kit/words";

export const say = catalogue({ ...shellWords, ...peopleWords, ...words });
