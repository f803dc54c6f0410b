import app from "../../../words/en/app.json";
import { catalogue } from "./kit/words";

export const say = catalogue(app);
