// Bringing people from another of this device's households into the one in use.
import { useState } from "preact/hooks";
import { call, type Reply } from "../../kit/api";
import { callWithKey, withPin } from "../../kit/household/calls";
import { device, forgetHousehold, householdId } from "../../kit/household/device";
import { fetchAllAgain } from "../../kit/household/facts";
import {
  choose,
  type Household,
  nameKey,
  onlyPerson,
  ownPeople,
  type Person,
  refreshHousehold,
} from "../../kit/household/people";
import { Faces } from "../../kit/household/who";
import { Button } from "../../kit/ui/button";
import { Face } from "../../kit/ui/face";
import { Choice } from "../../kit/ui/options";
import { Problem } from "../../kit/ui/page";
import { Sheet } from "../../kit/ui/sheet";
import { useJob } from "../../kit/use-job";
import { say } from "./say";

export type Source = Household & { key: string };

/** Each who comes, with null to come as themselves, or with who they are here. */
type Coming = Readonly<Record<string, string | null>>;

const bringable = ({ people, device }: Source) =>
  people.filter(({ id }) => id === (device.person ?? id));

/** A household that only this device knew, and that everyone has left, would be out of anybody's reach. */
function isLeftEmpty(from: Source, coming: Coming): boolean {
  const isOnlyOurs = from.id !== "folder" && from.devices?.length === 1 && !from.has_recovery;
  return isOnlyOurs && !onlyPerson.peek() && from.people.every(({ id }) => id in coming);
}

export async function bring(from: Source, coming: Coming): Promise<Reply<object>> {
  let pin: string | undefined;
  const reply = await withPin((given) => {
    pin = given;
    const body = { key: from.key, their_pin: pin, people: coming };
    return callWithKey(`households/${householdId.peek()}/bring`, { body });
  });
  if (!reply.ok) return reply;
  if (isLeftEmpty(from, coming)) {
    const gone = await call(`households/${from.id}`, {
      method: "DELETE",
      token: from.key,
      body: { pin },
    });
    if (gone.ok) forgetHousehold(from.id);
  }
  // Whoever was using the device still is.
  const user = coming[device.peek().person ?? ""];
  if (user) choose(user);
  await refreshHousehold();
  await fetchAllAgain();
  return reply;
}

export const everyoneOf = (from: Source): Coming =>
  Object.fromEntries(bringable(from).map(({ id }) => [id, null]));

function namesakeOf({ id, name }: Person): Person | undefined {
  const here = ownPeople.value;
  if (here.some((other) => other.id === id)) return undefined;
  return here.find((other) => nameKey(other.name) === nameKey(name));
}

type Fate = "comes" | "same" | "stays";

function Traveller(props: { person: Person; fate: Fate; onChange(fate: Fate): void }) {
  const { person, fate, onChange } = props;
  const namesake = namesakeOf(person);
  const params = { name: person.name, clash: namesake !== undefined };
  const fates = namesake ? (["same", "comes", "stays"] as const) : (["comes", "stays"] as const);
  return (
    <li class="family-traveller">
      <Face face={person.face} />
      <Choice
        label={say("family.bring.who", params)}
        options={fates.map((value) => ({
          value,
          label: say("family.bring.fate", { ...params, value }),
          picture: value === "same" && <Face face={namesake?.face} />,
        }))}
        value={fate}
        onChange={onChange}
      />
    </li>
  );
}

export function BringSheet({ from, onDone }: { from: Source; onDone(): void }) {
  const [fates, setFates] = useState<Readonly<Record<string, Fate>>>({});
  const { run, busy, problem } = useJob();
  const fateOf = (person: Person) => fates[person.id] ?? (namesakeOf(person) ? "same" : "comes");
  const go = async (coming: Coming) => {
    if (Object.keys(coming).length === 0 || (await run(() => bring(from, coming)))) onDone();
  };
  const chosen = (): Coming =>
    Object.fromEntries(
      bringable(from)
        .filter((person) => fateOf(person) !== "stays")
        .map((person) => [
          person.id,
          (fateOf(person) === "same" && namesakeOf(person)?.id) || null,
        ]),
    );
  const pupil = onlyPerson.value && ownPeople.value[0];
  const footer = (
    <>
      <Problem>{problem}</Problem>
      <Button onClick={onDone}>{say("family.bring.nobody")}</Button>
      {!pupil && (
        <Button look="primary" aria-busy={busy} onClick={() => go(chosen())}>
          {say("family.bring.go")}
        </Button>
      )}
    </>
  );
  return (
    <Sheet title={say("family.bring.title")} onClose={onDone} footer={footer}>
      <p>{pupil ? say("family.bring.which", { name: pupil.name }) : say("family.bring.about")}</p>
      {pupil ? (
        <Faces people={bringable(from)} onPick={({ id }) => go({ [id]: pupil.id })} />
      ) : (
        <ul class="stack">
          {bringable(from).map((person) => (
            <Traveller
              key={person.id}
              person={person}
              fate={fateOf(person)}
              onChange={(fate) => setFates({ ...fates, [person.id]: fate })}
            />
          ))}
        </ul>
      )}
    </Sheet>
  );
}
