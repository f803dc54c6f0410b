// Showing and choosing people.
import { useState } from "preact/hooks";
import words from "../../../../words/en/app-people.json";
import { longestName } from "../protocol";
import { Button } from "../ui/button";
import { Problem } from "../ui/page";
import { Sheet } from "../ui/sheet";
import { catalogue } from "../words";
import { addPerson, choose, me, type Person, people } from "./people";

const say = catalogue(words);

export function NewPersonSheet(props: { onAdded(person: Person): void; onClose(): void }) {
  const [name, setName] = useState("");
  const [problem, setProblem] = useState("");
  const add = async (event: Event) => {
    event.preventDefault();
    const added = await addPerson({ name: name.trim(), face: "" });
    if (!added.ok) return setProblem(added.error.message);
    props.onAdded(added);
    props.onClose();
  };
  return (
    <Sheet title={say("people.new")} onClose={props.onClose}>
      <form class="stack" onSubmit={add}>
        <input
          type="text"
          required
          aria-label={say("people.name")}
          maxLength={longestName}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <Problem>{problem}</Problem>
        <Button type="submit" look="primary">
          {say("people.add")}
        </Button>
      </form>
    </Sheet>
  );
}

/** Picks one of the household, or someone new. It does not change who is playing. */
export function PeopleSheet(props: {
  title: string;
  onChosen(person: Person): void;
  onClose(): void;
}) {
  const [adding, setAdding] = useState(false);
  const pick = (person: Person) => {
    props.onChosen(person);
    props.onClose();
  };
  return (
    <Sheet title={props.title} onClose={props.onClose}>
      <div class="row">
        {people.value.map((person) => (
          <Button key={person.id} onClick={() => pick(person)}>
            <bdi>{person.name}</bdi>
          </Button>
        ))}
        <Button icon="plus" onClick={() => setAdding(true)}>
          {say("people.new")}
        </Button>
      </div>
      {adding && <NewPersonSheet onAdded={pick} onClose={() => setAdding(false)} />}
    </Sheet>
  );
}

/** Who is playing or learning, and the way to change that. It fits in a top bar. */
export function WhoButton() {
  const [open, setOpen] = useState(false);
  const name = me.value?.name ?? say("people.guest");
  return (
    <>
      <Button
        look="quiet"
        icon="person"
        aria-label={say("people.change", { name })}
        onClick={() => setOpen(true)}
      >
        <bdi>{name}</bdi>
      </Button>
      {open && (
        <PeopleSheet
          title={say("people.who")}
          onChosen={({ id }) => choose(id)}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

/** Who is learning, where that must not change halfway. */
export function WhoBadge() {
  return <bdi>{me.value?.name ?? say("people.guest")}</bdi>;
}
