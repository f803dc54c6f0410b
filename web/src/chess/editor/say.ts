import editorWords from "../../../../words/en/chess-editor.json";
import { catalogue } from "../../kit/words";

export const say = catalogue(editorWords);
