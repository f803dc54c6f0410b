// What a grown-up may do about a person: invite their device, give them a PIN, merge or delete them.
import { useId, useState } from "preact/hooks";
import { isPocket } from "../../kit/edition";
import { rememberPin } from "../../kit/household/calls";
import { fetchAllAgain, sync } from "../../kit/household/facts";
import { changeHousehold, household, type Person, people } from "../../kit/household/people";
import { PinInput } from "../../kit/household/pin";
import { Faces } from "../../kit/household/who";
import { navigate } from "../../kit/navigation";
import { Button } from "../../kit/ui/button";
import { Face } from "../../kit/ui/face";
import { Icon } from "../../kit/ui/icon";
import { Problem } from "../../kit/ui/page";
import { Question } from "../../kit/ui/question";
import { Sheet } from "../../kit/ui/sheet";
import { useJob } from "../../kit/use-job";
import { askAgain } from "../shelf/asking";
import { InviteSheet, RecoverySheet } from "./invite";
import { Chore, Group } from "./parts";
import { say } from "./say";

interface Props {
  person: Person;
  onClose(): void;
}

export function PinSheet({ person, onClose }: Props) {
  const [first, setFirst] = useState<string | null>(null);
  const [typed, setTyped] = useState("");
  const { run, busy, problem, complain } = useJob();
  const [step, setStep] = useState<"typing" | "offering" | "printing">("typing");
  const form = useId();
  const save = async (pin: string | null) => {
    await sync();
    const body = { new_pin: pin };
    if (!(await run(() => changeHousehold(`people/${person.id}/pin`, { body })))) return;
    if (pin) rememberPin(pin);
    if (pin && !household.peek()?.has_recovery) setStep("offering");
    else onClose();
  };
  const submit = (event: Event) => {
    event.preventDefault();
    if (first === typed) return void save(typed);
    const isSound = first === null && /^\d{4,12}$/.test(typed);
    complain(isSound ? "" : say(first === null ? "family.pin.digits" : "family.pin.differs"));
    setFirst(isSound ? typed : null);
    setTyped("");
  };
  if (step === "printing") return <RecoverySheet onClose={onClose} />;
  if (step === "offering") {
    const answers = (
      <>
        <Button onClick={onClose}>{say("family.pin.later")}</Button>
        <Button look="primary" icon="print" onClick={() => setStep("printing")}>
          {say("family.recovery.title")}
        </Button>
      </>
    );
    return (
      <Sheet title={say("family.pin.is_set")} onClose={onClose} footer={answers}>
        <p>{say("family.pin.offer")}</p>
      </Sheet>
    );
  }
  const label = say(first === null ? "family.pin.new" : "family.pin.again");
  const footer = (
    <>
      {person.has_pin && (
        <Button look="danger" onClick={() => save(null)}>
          {say("family.pin.remove")}
        </Button>
      )}
      <Button look="primary" type="submit" form={form} aria-busy={busy}>
        {say(first === null ? "family.pin.next" : "family.save")}
      </Button>
    </>
  );
  return (
    <Sheet title={say("family.pin.of", { name: person.name })} onClose={onClose} footer={footer}>
      <form id={form} class="stack" onSubmit={submit}>
        <p role="status">{label}</p>
        <PinInput label={label} value={typed} onChange={setTyped} />
        <Problem>{problem}</Problem>
        <small>{say("family.pin.guards")}</small>
      </form>
    </Sheet>
  );
}

function MergeSheet({ person, onClose }: Props) {
  const [into, setInto] = useState<Person | null>(null);
  const { run, busy, problem } = useJob();
  const merge = async (other: Person) => {
    await sync();
    const reply = await changeHousehold(`people/${person.id}/merge`, { body: { into: other.id } });
    if (!reply.ok) return reply;
    await fetchAllAgain();
    askAgain();
    navigate(`/family/${other.id}`, { replace: true });
    return reply;
  };
  const params = { name: person.name, other: into?.name ?? "" };
  const footer = into && (
    <>
      <Problem>{problem}</Problem>
      <Button onClick={onClose}>{say("app.question.no")}</Button>
      <Button look="danger" aria-busy={busy} onClick={() => run(() => merge(into))}>
        {say("family.merge.yes")}
      </Button>
    </>
  );
  return (
    <Sheet title={say("family.merge.title")} onClose={onClose} footer={footer}>
      {into && (
        <span class="family-merging">
          <Face face={person.face} />
          <Icon name="forward" />
          <Face face={into.face} />
        </span>
      )}
      <p role="status">{say(into ? "family.merge.sure" : "family.merge.who", params)}</p>
      {!into && (
        <Faces people={people.value.filter(({ id }) => id !== person.id)} onPick={setInto} />
      )}
    </Sheet>
  );
}

export function Mending({ person }: { person: Person }) {
  const [open, setOpen] = useState<"invitation" | "pin" | "merge" | "delete" | null>(null);
  const { run, problem } = useJob();
  const close = () => setOpen(null);
  const { name } = person;
  const remove = async () => {
    await sync();
    const reply = await changeHousehold(`people/${person.id}`, { method: "DELETE" });
    if (reply.ok) navigate("/family", { replace: true });
    return reply;
  };
  return (
    <Group title={say("family.grown_ups")}>
      <ul>
        {!isPocket && (
          <Chore
            icon="phone"
            title={say("family.invite.title_for", { name })}
            about={say("family.invite.for_about", { name })}
            onClick={() => setOpen("invitation")}
          />
        )}
        <Chore
          icon="proven"
          title={say("family.pin.title")}
          about={say("family.pin.has", { name, set: Boolean(person.has_pin) })}
          onClick={() => setOpen("pin")}
        />
        {people.value.length > 1 && (
          <Chore
            icon="link"
            title={say("family.merge.title")}
            about={say("family.merge.about", { name })}
            onClick={() => setOpen("merge")}
          />
        )}
        <Chore
          icon="trash"
          title={say("family.remove.title", { name })}
          about={say("family.remove.brief")}
          onClick={() => setOpen("delete")}
        />
      </ul>
      <Problem>{problem}</Problem>
      {open === "invitation" && <InviteSheet person={person} onClose={close} />}
      {open === "pin" && <PinSheet person={person} onClose={close} />}
      {open === "merge" && <MergeSheet person={person} onClose={close} />}
      {open === "delete" && (
        <Question
          title={say("family.remove.title", { name })}
          text={say("family.remove.about", { name })}
          yes={say("family.remove.yes")}
          onYes={() => run(remove)}
          onClose={close}
        />
      )}
    </Group>
  );
}
