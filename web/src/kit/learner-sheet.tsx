import { useState } from "preact/hooks";
import { knownNames, NameInput, rememberNames } from "./names";
import { Button } from "./ui/button";
import { Sheet } from "./ui/sheet";
import "./learner.css";
import words from "../../../words/en/app-learn.json";
import { chooseLearner, learner, learnerKey } from "./learner";
import { NameRemover } from "./name-remover";
import { catalogue } from "./words";

const say = catalogue(words);

export function LearnerSheet(props: { onChosen?(name: string): void; onClose(): void }) {
  const { onChosen, onClose } = props;
  const [typed, setTyped] = useState("");
  const choose = (name: string) => {
    chooseLearner(name);
    onChosen?.(name);
    onClose();
  };
  const add = (event: Event) => {
    event.preventDefault();
    const known = knownNames.value.find((name) => learnerKey(name) === learnerKey(typed));
    const name = known ?? typed.trim();
    if (!name) return;
    rememberNames([name]);
    choose(name);
  };
  return (
    <Sheet title={say("learn.who")} onClose={onClose}>
      <p>{say("learn.who_about")}</p>
      <div class="row">
        {[...knownNames.value, ""].map((name) => (
          <Button key={name} aria-pressed={name === learner.value} onClick={() => choose(name)}>
            <bdi>{name || say("learn.guest")}</bdi>
          </Button>
        ))}
      </div>
      <form class="learner-form" onSubmit={add}>
        <NameInput
          label={say("learn.new_name")}
          placeholder={say("learn.new_name")}
          value={typed}
          onChange={setTyped}
        />
        <Button type="submit" look="primary">
          {say("learn.add_name")}
        </Button>
      </form>
      <NameRemover />
    </Sheet>
  );
}

/** One button, fit for a top bar. */
export function LearnerPicker() {
  const [open, setOpen] = useState(false);
  const name = learner.value || say("learn.guest");
  return (
    <>
      <Button
        look="quiet"
        icon="person"
        class="learner"
        aria-label={say("learn.change_name", { name })}
        onClick={() => setOpen(true)}
      >
        <bdi>{name}</bdi>
      </Button>
      {open && <LearnerSheet onClose={() => setOpen(false)} />}
    </>
  );
}
