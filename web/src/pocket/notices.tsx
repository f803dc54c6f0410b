// What only the pocket edition has to say: troubles on any page, and the rest at home.
import "./pocket.css";
import { useEffect, useState } from "preact/hooks";
import { address } from "../kit/navigation";
import { stored } from "../kit/storage";
import { Button, IconButton } from "../kit/ui/button";
import { Notice } from "../kit/ui/notice";
import { askToLast, isLasting, KeepingSheet } from "./keeping";
import { takeUpdate, update } from "./offline";
import { say } from "./say";
import { trouble } from "./tabs";

const restMillis = 14 * 24 * 60 * 60 * 1000;

/** When to remind people that their games may be cleared. Null until they have played one. */
const reminder = stored<number | null>("pocket-reminder", 1, null);

function Update({ worker }: { worker: ServiceWorker }) {
  const [isCrowded, setCrowded] = useState(false);
  return (
    <Notice text={say(isCrowded ? "pocket.update_crowded" : "pocket.update")}>
      <Button onClick={() => takeUpdate(worker).then(() => setCrowded(true))}>
        {say("pocket.update_now")}
      </Button>
    </Notice>
  );
}

function Reminder() {
  const [isOpen, setOpen] = useState(false);
  if (isOpen) return <KeepingSheet onClose={() => setOpen(false)} />;
  if (isLasting.value !== false || (reminder.value ?? Infinity) > Date.now()) return null;
  const rest = () => reminder.set(Date.now() + restMillis);
  return (
    <Notice text={say("pocket.keep_notice")}>
      <Button onClick={() => setOpen(true)}>{say("pocket.keep_how")}</Button>
      <IconButton icon="close" label={say("pocket.close")} onClick={rest} />
    </Notice>
  );
}

export function PocketNotices() {
  const { pathname } = address.value;
  const isAtTable = pathname.startsWith("/table/");
  useEffect(() => {
    if (!isAtTable) return;
    reminder.update((when) => when ?? Date.now());
    if (!isLasting.peek()) void askToLast();
  }, [isAtTable]);
  const cause = trouble.value;
  // A table says for itself that a move cannot be stored.
  if (cause && !(cause === "full" && isAtTable)) {
    return (
      <aside class="pocket-notices">
        <Notice text={say("pocket.trouble", { cause })} loud />
      </aside>
    );
  }
  if (pathname !== "/") return null;
  return (
    <aside class="pocket-notices">
      {update.value ? <Update worker={update.value} /> : <Reminder />}
    </aside>
  );
}
