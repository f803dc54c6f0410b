import { navigate } from "../../kit/navigation";
import { Button } from "../../kit/ui/button";
import { draft } from "../editor/draft";
import { openingFen } from "../placement";
import { say } from "../say";
import { nodeAt, studyOf } from "./tree";
import { replaceStudy, study } from "./work";

/** The other ways to begin. */
export function NewOrEdit({ onDone }: { onDone(): void }) {
  const clear = () => {
    replaceStudy(studyOf(openingFen));
    onDone();
  };
  const edit = () => {
    const { tree, at } = study.peek();
    draft.set({ fen: nodeAt(tree, at).fen, chess960: tree.chess960 });
    navigate("/chess/editor");
  };
  return (
    <div class="row">
      <Button onClick={clear}>{say("chess.analysis.new")}</Button>
      <Button onClick={edit}>{say("chess.analysis.edit")}</Button>
    </div>
  );
}
