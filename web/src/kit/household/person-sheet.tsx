// Giving a person a name and a face.
import "./who.css";
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import type { Reply } from "../api";
import { doesNotRead } from "../child";
import { longestName } from "../protocol";
import { randomHex } from "../random";
import { say as sayShell } from "../say";
import { Button } from "../ui/button";
import { Face, FaceChoice, guestFaces } from "../ui/face";
import { Switch } from "../ui/options";
import { Problem } from "../ui/page";
import { Sheet } from "../ui/sheet";
import { useJob } from "../use-job";
import { inheritSettings } from "./kept";
import { addPerson, choose, nameKey, type Person, people } from "./people";
import { say } from "./say";

type Looks = Pick<Person, "name" | "face">;

/** The animal that the fewest have. A drawn person would be a guess at someone's looks. */
export function freeFace(taken = people.peek().map(({ face }) => face)): string {
  const uses = (face: string) => taken.filter((each) => each === face).length;
  return guestFaces.reduce((rarest, face) => (uses(face) <= uses(rarest) ? face : rarest));
}

export function NameInput(props: { label: string; value: string; onChange(name: string): void }) {
  return (
    <input
      type="text"
      aria-label={props.label}
      placeholder={props.label}
      value={props.value}
      maxLength={longestName}
      autocomplete="off"
      autocapitalize="words"
      onInput={(event) => props.onChange(event.currentTarget.value)}
    />
  );
}

export function PersonSheet(props: {
  title: string;
  action: string;
  initial: Looks & { id: string };
  save(looks: Looks): Promise<Reply<object>>;
  onClose(): void;
  children?: ComponentChildren;
}) {
  const [name, setName] = useState(props.initial.name);
  const [face, setFace] = useState(props.initial.face);
  const { run, busy, problem, complain } = useJob();
  const form = useId();
  const namesake = people.value.find(
    (other) => other.id !== props.initial.id && nameKey(other.name) === nameKey(name),
  );
  const submit = async (event: Event) => {
    event.preventDefault();
    if (!name.trim()) return complain(say("people.name_needed"));
    if (await run(() => props.save({ name: name.trim(), face }))) props.onClose();
  };
  const footer = (
    <>
      <Problem>{problem}</Problem>
      <Button look="primary" type="submit" form={form} aria-busy={busy}>
        {props.action}
      </Button>
    </>
  );
  return (
    <Sheet title={props.title} onClose={props.onClose} footer={footer}>
      <form id={form} class="stack" onSubmit={submit}>
        <div class="person-name">
          <Face face={face} />
          <NameInput label={say("people.name")} value={name} onChange={setName} />
        </div>
        {namesake && <small role="status">{say("people.namesake", { name: namesake.name })}</small>}
        <FaceChoice label={say("people.face")} value={face} onChange={setFace} />
        {props.children}
      </form>
    </Sheet>
  );
}

/** The first person of a household is whoever has been using it, with the choices that they made. */
export async function welcomePerson(wanted: Looks & { id: string }): Promise<Reply<Person>> {
  const isFirst = people.peek().length === 0;
  const added = await addPerson(wanted);
  if (added.ok && isFirst) {
    inheritSettings(added.id);
    choose(added.id);
  }
  return added;
}

export function NewPersonSheet(props: { onAdded(person: Person): void; onClose(): void }) {
  const [initial] = useState(() => ({ id: randomHex(16), name: "", face: freeFace() }));
  const [isChild, setIsChild] = useState(false);
  const add = async (looks: Looks) => {
    // Whoever typed the name is not a child who cannot read.
    const added = await (isChild ? addPerson : welcomePerson)({ ...looks, id: initial.id });
    if (added.ok && isChild) doesNotRead.setFor(added.id, true);
    if (added.ok) props.onAdded(added);
    return added;
  };
  return (
    <PersonSheet
      title={say("people.new")}
      action={say("people.add")}
      initial={initial}
      save={add}
      onClose={props.onClose}
    >
      <Switch
        label={sayShell("app.speech.child")}
        about={sayShell("app.speech.child_about")}
        value={isChild}
        onChange={setIsChild}
      />
    </PersonSheet>
  );
}
