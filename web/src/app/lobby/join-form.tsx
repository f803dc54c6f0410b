// Taking an open seat, as one of the household, as someone new, or with no name.
import { useState } from "preact/hooks";
import { isTemporary, type Reply } from "../../kit/api";
import type { Player } from "../../kit/contract";
import { callWithKey } from "../../kit/household/calls";
import {
  choose,
  me,
  onlyPerson,
  ownPeople,
  personNamed,
  sendNewcomer,
} from "../../kit/household/people";
import { freeFace, NameInput, welcomePerson } from "../../kit/household/person-sheet";
import { Faces, SomeoneNew } from "../../kit/household/who";
import { playersOf } from "../../kit/players";
import { randomHex } from "../../kit/random";
import { say } from "../../kit/say";
import { Button } from "../../kit/ui/button";
import { Choice } from "../../kit/ui/options";
import { Problem } from "../../kit/ui/page";
import { colourName, Token } from "../../kit/ui/token";
import { useJob } from "../../kit/use-job";
import { promiseSeed } from "../dice/seeds";
import type { OpenTable } from "../table/scene";

const joinTries = 8;
const retryMillis = 1_000;

/** The seat may have been given even if no answer came, and asking again brings the same one. */
async function askForSeat(table: string, body: object) {
  await sendNewcomer();
  for (let tries = 1; ; tries++) {
    const reply = await callWithKey<{ seat: number }>(`tables/${table}/seats`, { body });
    if (reply.ok || !isTemporary(reply.error) || tries === joinTries) return reply;
    await new Promise((resolve) => setTimeout(resolve, retryMillis));
  }
}

/** Whoever types a name becomes a person, so that the game counts for them. */
async function personCalled(
  name: string,
  id: string,
  face: string,
): Promise<Reply<{ id?: string }>> {
  if (!name) return { ok: true };
  const known = personNamed(name);
  return known ? { ok: true, ...known } : welcomePerson({ id, name, face });
}

export function JoinForm({ opened, open }: { opened: OpenTable; open: readonly Player[] }) {
  const { session, state } = opened;
  const standing = ownPeople.value.filter(
    ({ id }) => !state.seats.some(({ person }) => person === id),
  );
  const [picked, pick] = useState<string | null>();
  const person = standing.find(({ id }) => id === (picked === undefined ? me.value?.id : picked));
  const [name, setName] = useState("");
  const [wanted, setWanted] = useState<number | null>(null);
  // Kept until it succeeds, so that a second tap or a lost answer takes no second seat.
  const [[requestId, newId]] = useState(() => [randomHex(16), randomHex(16)] as const);
  const { run, busy, problem } = useJob();
  const chosen = open.find(({ seat }) => seat === wanted);
  const taken = [...ownPeople.value, ...playersOf(opened.card, state.seats)].map(
    ({ face }) => face,
  );
  const join = async () => {
    const sitter = person
      ? { ok: true as const, ...person }
      : await personCalled(name.trim(), newId, freeFace(taken));
    if (!sitter.ok) return sitter;
    if (sitter.id && !me.peek()) choose(sitter.id);
    const reply = await askForSeat(session.id, {
      person: sitter.id,
      seat: chosen?.seat,
      seed_hash: state.dice_count > 0 ? promiseSeed() : undefined,
      request_id: requestId,
    });
    if (reply.ok) session.setHere(reply.seat, true);
    return reply;
  };
  const submit = (event: Event) => {
    event.preventDefault();
    void run(join);
  };
  const options = open.map(({ seat, colour }) => ({
    value: seat,
    label: colourName(colour),
    picture: <Token colour={colour} />,
  }));
  return (
    <form class="stack" onSubmit={submit}>
      {standing.length > 0 && (
        <Faces people={standing} chosen={person?.id ?? null} onPick={({ id }) => pick(id)}>
          <SomeoneNew pressed={!person} onClick={() => pick(null)} />
        </Faces>
      )}
      {!person && !onlyPerson.value && (
        <NameInput label={say("app.lobby.name")} value={name} onChange={setName} />
      )}
      {open.length > 1 && (
        <Choice
          label={say("app.lobby.colour")}
          options={options}
          value={(chosen ?? open[0])?.seat ?? 0}
          onChange={setWanted}
        />
      )}
      <Problem>{problem}</Problem>
      <Button look="primary" type="submit" aria-busy={busy}>
        {say("app.lobby.join")}
      </Button>
    </form>
  );
}
