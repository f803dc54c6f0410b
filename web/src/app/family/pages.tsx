// The pages under /family.
import "./family.css";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { householdId } from "../../kit/household/device";
import { household, onlyPerson, refreshHousehold } from "../../kit/household/people";
import { WhoButton } from "../../kit/household/who";
import { Link } from "../../kit/ui/button";
import { Page } from "../../kit/ui/page";
import { Views } from "../../kit/ui/views";
import { Devices } from "./devices";
import { Everyone } from "./everyone";
import { JoinPage } from "./join";
import { PersonPage } from "./person";
import { EveryonesProgress } from "./progress";
import { say } from "./say";

function Frame({ view, children }: { view: string; children: ComponentChildren }) {
  const title = household.value?.name || say("people.family");
  const views = [
    ["", "person", say("family.view.people")],
    ["progress", "book", say("family.view.progress")],
    ["devices", "phone", say("family.view.devices")],
  ] as const;
  return (
    <Page title={title} class="family stack" actions={<WhoButton />}>
      {!onlyPerson.value && (
        <Views label={title}>
          {views.map(([path, icon, label]) => (
            <Link
              key={path}
              href={`/family${path && `/${path}`}`}
              icon={icon}
              aria-current={path === view && "page"}
            >
              {label}
            </Link>
          ))}
        </Views>
      )}
      {children}
    </Page>
  );
}

export default function FamilyPages({ view = "" }: { view: string | undefined }) {
  useEffect(() => {
    if (householdId.peek() && view !== "join") void refreshHousehold();
  }, [view]);
  if (view === "join") return <JoinPage />;
  if (!["", "progress", "devices"].includes(view)) return <PersonPage id={view} />;
  const shown = onlyPerson.value ? "" : view;
  return (
    <Frame view={shown}>
      {shown === "" && <Everyone />}
      {shown === "progress" && <EveryonesProgress />}
      {shown === "devices" && <Devices />}
    </Frame>
  );
}
