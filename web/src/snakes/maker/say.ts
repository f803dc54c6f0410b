import "../say";
import maker from "../../../../words/en/snakes-maker.json";
import { catalogue } from "../../kit/words";

export const say = catalogue(maker);
