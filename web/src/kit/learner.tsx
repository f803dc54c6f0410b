// Who is learning on this device. Progress is kept for each name.
import { computed } from "@preact/signals";
import { useState } from "preact/hooks";
import { knownNames, NameInput, rememberNames } from "./names";
import { stored } from "./storage";
import { Button } from "./ui/button";
import { Sheet } from "./ui/sheet";
import "./learner.css";
import words from "../../../words/en/app-learn.json";
import { catalogue } from "./words";

const say = catalogue(words);

const chosen = stored<string | null>("learner", 1, null);

/** "" for someone who has given no name. Until one is chosen, it is whoever played last. */
export const learner = computed(() => chosen.value ?? knownNames.value[0] ?? "");

export const chooseLearner = chosen.set;

/** The same for one name however it is typed. */
export const learnerKey = (name: string): string => name.trim().toLowerCase();

export function LearnerSheet(props: { onChosen?(name: string): void; onClose(): void }) {
  const { onChosen, onClose } = props;
  const [typed, setTyped] = useState("");
  const choose = (name: string) => {
    chosen.set(name);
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
