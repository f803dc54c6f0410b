// The codes that bring a device into the household: an invitation, and the recovery code.
import { useEffect, useRef, useState } from "preact/hooks";
import { call, type Reply } from "../../kit/api";
import { callHousehold } from "../../kit/household/calls";
import {
  changeHousehold,
  household,
  type Person,
  refreshHousehold,
  sendNewcomer,
} from "../../kit/household/people";
import { printOnePage } from "../../kit/print";
import { Button } from "../../kit/ui/button";
import { Icon } from "../../kit/ui/icon";
import { Switch } from "../../kit/ui/options";
import { Loading, Problem } from "../../kit/ui/page";
import { Sheet } from "../../kit/ui/sheet";
import { errorOf, useReply } from "../../kit/use-service";
import { CopyLink, OnlyHere, QrCode, useOrigin } from "../lobby/invitation";
import { say } from "./say";

const watchMillis = 2_000;

const pathOf = (code: string) => `/family/join#${code.replace(/\s/g, "")}`;
const spoken = (origin: string) => origin.replace(/^http:\/\//, "");

/** The server's address by a name that outlasts a change of its number, if it has one. */
function useLastingOrigin(): string | null {
  const { reply } = useReply(() => call<{ name_address?: string | null }>("server"), []);
  return (reply?.ok && reply.name_address) || null;
}

/** Closes the sheet if the PIN is not given, since it then has nothing to show. */
function useCode(ask: () => Promise<Reply<{ code: string }>>, onClose: () => void) {
  const { reply } = useReply(ask, []);
  useEffect(() => {
    if (errorOf(reply)?.code === "no_pin") onClose();
  }, [reply]);
  return reply;
}

/** The devices that have joined since the sheet was opened. */
function useArrivals() {
  const [known, setKnown] = useState<readonly string[]>();
  useEffect(() => {
    void refreshHousehold().then((now) => now.ok && setKnown(now.devices?.map(({ id }) => id)));
    const timer = setInterval(refreshHousehold, watchMillis);
    return () => clearInterval(timer);
  }, []);
  return known ? (household.value?.devices ?? []).filter(({ id }) => !known.includes(id)) : [];
}

export function InviteSheet({ person, onClose }: { person?: Person; onClose(): void }) {
  const reply = useCode(async () => {
    await sendNewcomer();
    return callHousehold("invitations", { body: { person: person?.id } });
  }, onClose);
  const [present, lasting] = [useOrigin(), useLastingOrigin()];
  const [byName, setByName] = useState(false);
  const origin = (byName && lasting) || present;
  const arrivals = useArrivals();
  const params = { name: person?.name ?? "", alone: person !== undefined };
  const footer = arrivals.length > 0 && (
    <Button look="primary" onClick={onClose}>
      {say("family.done")}
    </Button>
  );
  return (
    <Sheet
      title={say(person ? "family.invite.title_for" : "family.invite.title", params)}
      onClose={onClose}
      footer={footer}
    >
      {!reply && <Loading />}
      <Problem>{errorOf(reply)?.message}</Problem>
      {reply?.ok && (
        <>
          <div class="invitation">
            {origin && <QrCode text={origin + pathOf(reply.code)} />}
            <p class="directions">
              {origin && <small>{say("app.invite.scan")}</small>}
              {origin && <b>{spoken(origin)}</b>}
              <small>{say(origin ? "family.invite.type" : "family.invite.type_here")}</small>
              <b class="room-code family-code">{reply.code}</b>
            </p>
            {origin && <CopyLink link={origin + pathOf(reply.code)} />}
          </div>
          <div role="status" class="stack">
            {arrivals.map(({ id, label }) => (
              <p key={id} class="family-done">
                <Icon name="tick" />
                {say("family.invite.joined", { label })}
              </p>
            ))}
          </div>
          <small>{say("family.invite.about", params)}</small>
          {origin === null && <OnlyHere />}
          {present && lasting && lasting !== present && (
            <Switch
              label={say("family.invite.by_name", { address: spoken(lasting) })}
              about={say("family.invite.by_name_about")}
              value={byName}
              onChange={setByName}
            />
          )}
        </>
      )}
    </Sheet>
  );
}

export function RecoverySheet({ onClose }: { onClose(): void }) {
  const reply = useCode(() => changeHousehold("recovery", { body: {} }), onClose);
  const [present, lasting] = [useOrigin(), useLastingOrigin()];
  const origin = lasting ?? present;
  const card = useRef<HTMLDivElement>(null);
  const footer = reply?.ok && (
    <Button look="primary" icon="print" onClick={() => card.current && printOnePage(card.current)}>
      {say("family.recovery.print")}
    </Button>
  );
  return (
    <Sheet title={say("family.recovery.title")} onClose={onClose} footer={footer}>
      {!reply && <Loading />}
      <Problem>{errorOf(reply)?.message}</Problem>
      {reply?.ok && (
        <>
          <div ref={card} class="family-ticket stack">
            <h3>{say("family.recovery.card")}</h3>
            {origin && <QrCode text={origin + pathOf(reply.code)} />}
            <b class="room-code family-code">{reply.code}</b>
            <p>{say("family.recovery.how")}</p>
            {origin && <b>{spoken(origin)}</b>}
          </div>
          <small>{say("family.recovery.once")}</small>
        </>
      )}
    </Sheet>
  );
}
