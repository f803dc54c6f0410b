import server from "../../../words/en/snakes.json";
import card from "../../../words/en/snakes-card.json";
import maker from "../../../words/en/snakes-maker.json";
import screen from "../../../words/en/snakes-screen.json";
import { catalogue } from "../kit/words";

export const say = catalogue({ ...server, ...card, ...screen, ...maker });
