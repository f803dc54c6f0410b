import app from "../../../words/en/app.json";
import dice from "../../../words/en/app-dice.json";
import setup from "../../../words/en/app-setup.json";
import table from "../../../words/en/app-table.json";
import { catalogue } from "./kit/words";

export const say = catalogue({ ...app, ...dice, ...setup, ...table });
