import { Button } from "../../kit/ui/button";
import { Choice } from "../../kit/ui/options";
import { Sheet } from "../../kit/ui/sheet";
import { say } from "../say";
import { numberText, verdicts } from "./notation";
import { branches, nodeAt, promoted, pruned, startOfVariation, withNotes } from "./tree";
import { change, study } from "./work";

/** All that can be done to the current move: comment on it, judge it, promote it or delete it. */
export function NotesSheet({ onClose }: { onClose(): void }) {
  const now = study.value;
  const { parent, san, comment = "", before, nags = [] } = nodeAt(now.tree, now.at);
  const move = parent === null ? null : `${numberText(nodeAt(now.tree, parent).fen)} ${san}`;
  const inVariation = startOfVariation(now.tree, branches(now.tree), now.at) !== null;
  const finishWith = (edit: typeof pruned) => () => {
    change(edit(now));
    onClose();
  };
  const text = (field: "comment" | "before", value: string) => (
    <label class="stack">
      {say("chess.analysis.text", { value: field })}
      <textarea
        rows={3}
        maxLength={10_000}
        value={value}
        onInput={(event) => change(withNotes(now, { [field]: event.currentTarget.value }), field)}
      />
    </label>
  );
  const footer = (
    <>
      {inVariation && (
        <Button icon="up" onClick={finishWith(promoted)}>
          {say("chess.analysis.promote")}
        </Button>
      )}
      {move && (
        <Button icon="trash" look="danger" onClick={finishWith(pruned)}>
          {say("chess.analysis.delete")}
        </Button>
      )}
      <Button look="primary" onClick={onClose}>
        {say("chess.analysis.done")}
      </Button>
    </>
  );
  return (
    <Sheet title={move ?? say("chess.analysis.start")} onClose={onClose} footer={footer}>
      {before !== undefined && text("before", before)}
      {text("comment", comment)}
      {move && (
        <Choice
          label={say("chess.analysis.verdict")}
          value={nags.find((nag) => verdicts.has(nag)) ?? 0}
          options={[0, ...verdicts.keys()].map((value) => ({
            value,
            label: say("chess.analysis.glyph", { value }),
          }))}
          onChange={(chosen) => {
            const others = nags.filter((nag) => !verdicts.has(nag));
            change(withNotes(now, { nags: chosen ? [chosen, ...others] : others }));
          }}
        />
      )}
    </Sheet>
  );
}
