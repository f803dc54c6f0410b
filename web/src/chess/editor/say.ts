import editorWords from "../../../../words/en/chess-editor.json";
import { catalogue } from "../../app/kit/words";

export const say = catalogue(editorWords);
