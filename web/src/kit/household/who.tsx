// Showing and choosing people.
import "./who.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button, Link } from "../ui/button";
import { Face } from "../ui/face";
import { Icon } from "../ui/icon";
import { Sheet } from "../ui/sheet";
import { choose, me, onlyPerson, ownPeople, type Person } from "./people";
import { NewPersonSheet } from "./person-sheet";
import { say } from "./say";

export { NewPersonSheet };

export function Faces(props: {
  people: readonly Person[];
  /** The id of the one who is marked, if one can be. */
  chosen?: string | null | undefined;
  onPick(person: Person): void;
  children?: ComponentChildren;
}) {
  return (
    <div class="people">
      {props.people.map((person) => (
        <button
          key={person.id}
          type="button"
          class="person"
          aria-pressed={props.chosen === undefined ? undefined : person.id === props.chosen}
          onClick={() => props.onPick(person)}
        >
          <Face face={person.face} />
          <bdi>{person.name}</bdi>
        </button>
      ))}
      {props.children}
    </div>
  );
}

/** The last of the faces. A device that is one person's adds nobody, and has none. */
export function SomeoneNew(props: { pressed?: boolean; onClick(): void }) {
  if (onlyPerson.value) return null;
  return (
    <button type="button" class="person" aria-pressed={props.pressed} onClick={props.onClick}>
      <span class="person-new">
        <Icon name="plus" />
      </span>
      {say("people.new")}
    </button>
  );
}

/** Picks one of the household, or someone new. It does not change who is playing. */
export function PeopleSheet(props: {
  title: string;
  chosen?: string | null | undefined;
  footer?: ComponentChildren;
  onChosen(person: Person): void;
  onClose(): void;
}) {
  const [adding, setAdding] = useState(false);
  const pick = (person: Person) => {
    props.onChosen(person);
    props.onClose();
  };
  if (adding) return <NewPersonSheet onAdded={props.onChosen} onClose={props.onClose} />;
  return (
    <Sheet title={props.title} onClose={props.onClose} footer={props.footer}>
      <Faces chosen={props.chosen} people={ownPeople.value} onPick={pick}>
        <SomeoneNew onClick={() => setAdding(true)} />
      </Faces>
    </Sheet>
  );
}

function Who() {
  return (
    <>
      <Face face={me.value?.face} />
      <bdi>{me.value?.name ?? say("people.guest")}</bdi>
    </>
  );
}

/** Who is playing or learning, where that must not change halfway. */
export function WhoBadge() {
  return (
    <span class="who">
      <Who />
    </span>
  );
}

/** Who is playing or learning, and the way to change that. `brief` is for a crowded top bar. */
export function WhoButton({ brief = false }) {
  const [open, setOpen] = useState(false);
  const name = me.value?.name ?? say("people.guest");
  const close = () => setOpen(false);
  const footer = (
    <>
      {me.value && (
        <Link class="button" href={`/family/${me.value.id}`} icon="chart" onClick={close}>
          {say("people.my_page")}
        </Link>
      )}
      <Link class="button" href="/family" icon="person" onClick={close}>
        {say("people.family")}
      </Link>
    </>
  );
  return (
    <>
      <Button
        look="quiet"
        class={brief ? "who brief" : "who"}
        aria-label={say("people.change", { name })}
        onClick={() => setOpen(true)}
      >
        <Who />
      </Button>
      {open && (
        <PeopleSheet
          title={say("people.who")}
          chosen={me.value?.id ?? null}
          footer={footer}
          onChosen={({ id }) => choose(id)}
          onClose={close}
        />
      )}
    </>
  );
}
