// Saving and forgetting named rules, with a question before any are lost.
import { useState } from "preact/hooks";
import { clashes, forgetRules, type SavedRules, saveRules, unusedName } from "../saved-rules";
import { say } from "../say";
import { Button } from "./button";
import { Question } from "./question";

/** `onSaved` is told the name that they went under. The caller draws `question`. */
export function useSavedRules(game: string, onSaved: (saved: SavedRules) => void) {
  const [clashing, setClashing] = useState<SavedRules | null>(null);
  const [forgetting, forget] = useState<string | null>(null);
  const store = (entry: SavedRules) => {
    saveRules(entry);
    setClashing(null);
    onSaved(entry);
  };
  const save = (name: string, rules: object) => {
    const entry = { game, name, rules };
    if (clashes(entry)) setClashing(entry);
    else store(entry);
  };
  const other = clashing ? unusedName(game, clashing.name) : "";
  const question = (
    <>
      {clashing && (
        <Question
          title={say("app.rules.clash", { name: clashing.name })}
          text={say("app.rules.clash_about", { other })}
          yes={say("app.rules.replace")}
          onYes={() => store(clashing)}
          onClose={() => setClashing(null)}
        >
          <Button look="primary" onClick={() => store({ ...clashing, name: other })}>
            {say("app.rules.keep_both")}
          </Button>
        </Question>
      )}
      {forgetting !== null && (
        <Question
          title={say("app.rules.forget_title", { name: forgetting })}
          text={say("app.rules.forget_about")}
          yes={say("app.rules.forget")}
          onYes={() => forgetRules(game, forgetting)}
          onClose={() => forget(null)}
        />
      )}
    </>
  );
  return { save, forget, question };
}
