import { useState } from "preact/hooks";
import { hasProgress, removeName } from "./learner";
import { knownNames } from "./names";
import { say } from "./say";
import { Button } from "./ui/button";
import { Fold } from "./ui/options";
import { Question } from "./ui/question";

export function NameRemover() {
  const [asking, setAsking] = useState<string | null>(null);
  if (knownNames.value.length === 0) return null;
  return (
    <Fold title={say("app.names.remove")}>
      <div class="row">
        {knownNames.value.map((name) => (
          <Button
            key={name}
            icon="trash"
            aria-label={say("app.names.remove_one", { name })}
            onClick={() => (hasProgress(name) ? setAsking(name) : removeName(name))}
          >
            <bdi>{name}</bdi>
          </Button>
        ))}
      </div>
      {asking !== null && (
        <Question
          title={say("app.names.remove_one", { name: asking })}
          text={say("app.names.remove_about", { name: asking })}
          yes={say("app.names.remove_yes")}
          onYes={() => removeName(asking)}
          onClose={() => setAsking(null)}
        />
      )}
    </Fold>
  );
}
