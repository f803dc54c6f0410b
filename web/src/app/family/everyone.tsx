// The family's faces, and the ways to bring more of it together.
import { useState } from "preact/hooks";
import { call } from "../../kit/api";
import { isPocket } from "../../kit/edition";
import { device, enterHousehold, householdId, type Membership } from "../../kit/household/device";
import {
  type Household,
  onlyPerson,
  ownPeople,
  refreshHousehold,
} from "../../kit/household/people";
import { NewPersonSheet, SomeoneNew } from "../../kit/household/who";
import { Button, Link } from "../../kit/ui/button";
import { Face } from "../../kit/ui/face";
import { useReply } from "../../kit/use-service";
import { BringSheet } from "./bring";
import { LeaveButton } from "./devices";
import { InviteSheet } from "./invite";
import { Huddle } from "./parts";
import { say } from "./say";

/** Another household that this device belongs to, such as a pupil's own family. */
function Other({ membership }: { membership: Membership }) {
  const { id, key } = membership;
  const { reply } = useReply(() => call<Household>(`households/${id}`, { token: key }), [id, key]);
  const [bringing, setBringing] = useState(false);
  if (!reply?.ok) return null;
  const names = reply.people.slice(0, 3).map(({ name }) => name);
  const turnTo = () => {
    enterHousehold(membership);
    void refreshHousehold();
  };
  return (
    <li class="card family-line">
      <Huddle faces={reply.people.slice(0, 3).map(({ face }) => face)} />
      <b>
        <bdi>{reply.name || say("family.other.called", { names, count: names.length })}</bdi>
      </b>
      <div class="row">
        <Button onClick={turnTo}>{say("family.other.switch")}</Button>
        {names.length > 0 && (
          <Button onClick={() => setBringing(true)}>{say("family.other.bring")}</Button>
        )}
      </div>
      {bringing && <BringSheet from={{ ...reply, key }} onDone={() => setBringing(false)} />}
    </li>
  );
}

export function Everyone() {
  const [open, setOpen] = useState<"person" | "invitation" | null>(null);
  const close = () => setOpen(null);
  const others = device.value.households.filter(({ id }) => id !== householdId.value);
  return (
    <>
      <section class="card felt family-faces">
        <div class="people">
          {ownPeople.value.map(({ id, name, face }) => (
            <Link key={id} class="person" href={`/family/${id}`}>
              <Face face={face} />
              <bdi>{name}</bdi>
            </Link>
          ))}
          <SomeoneNew onClick={() => setOpen("person")} />
        </div>
        {ownPeople.value.length === 0 && <p>{say("family.nobody")}</p>}
      </section>
      <div class="family-doors">
        {!isPocket && !onlyPerson.value && (
          <Button look="primary" icon="phone" onClick={() => setOpen("invitation")}>
            {say("family.invite.title")}
          </Button>
        )}
        <Link class="button" href="/games" icon="history">
          {say("app.games")}
        </Link>
        <Link class="button" href="/games/scoreboard" icon="chart">
          {say("family.scoreboard")}
        </Link>
        {!isPocket && (
          <Link class="button" href="/family/join" icon="link">
            {say("family.have_code")}
          </Link>
        )}
        {onlyPerson.value && <LeaveButton />}
      </div>
      {others.length > 0 && (
        <ul class="stack family-others" aria-label={say("family.other.title")}>
          {others.map((membership) => (
            <Other key={membership.id} membership={membership} />
          ))}
        </ul>
      )}
      {open === "person" && <NewPersonSheet onAdded={close} onClose={close} />}
      {open === "invitation" && <InviteSheet onClose={close} />}
    </>
  );
}
