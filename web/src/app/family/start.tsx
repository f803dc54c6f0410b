// The household's part in every page: what is done before the first, and what may show over any.
import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { call } from "../../kit/api";
import { wasTurnedAway } from "../../kit/household/calls";
import { device, enterHousehold, householdId } from "../../kit/household/device";
import { followHousehold, refusedChange } from "../../kit/household/facts";
import { PinQuestion } from "../../kit/household/pin";
import { say } from "../../kit/household/say";
import { say as sayShell } from "../../kit/say";
import { IconButton, Link } from "../../kit/ui/button";
import { Notice } from "../../kit/ui/notice";
import { oldValues, untraded } from "./old-storage";

/** False while what an earlier Parlour left in this browser is being moved into the household. */
export const isSettled = signal(true);

/** A key that was refused is good again if the server has gone back to its data folder. */
async function tryRefusedKeys(): Promise<void> {
  for (const { id, key } of householdId.peek() ? [] : device.peek().households) {
    if ((await call(`households/${id}`, { token: key })).ok) return enterHousehold({ id, key });
  }
}

export function startHousehold(): void {
  followHousehold();
  void tryRefusedKeys();
  const old = oldValues();
  if (old.size === 0 && !untraded.peek()) return;
  isSettled.value = old.size === 0;
  void import("./move-in")
    .then(({ moveIn }) => moveIn(old))
    .finally(() => {
      isSettled.value = true;
    });
}

export function HouseholdNotices() {
  const [read, setRead] = useState("");
  const cause = refusedChange.value;
  const close = () => {
    wasTurnedAway.value = false;
    setRead(cause ?? "");
  };
  const closer = <IconButton icon="close" label={sayShell("app.storage.close")} onClick={close} />;
  return (
    <>
      <PinQuestion />
      {wasTurnedAway.value && (
        <aside class="storage-warning">
          <Notice text={say("people.turned_away")}>
            <Link class="button" href="/family/join" onClick={close}>
              {say("people.turned_away_join")}
            </Link>
            {closer}
          </Notice>
        </aside>
      )}
      {cause && cause !== read && !wasTurnedAway.value && (
        <aside class="storage-warning">
          <Notice text={say("people.not_kept", { cause })} loud>
            {closer}
          </Notice>
        </aside>
      )}
    </>
  );
}
