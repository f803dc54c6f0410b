// /tournaments, /tournaments/new, /tournaments/ID and /tournaments/ID/television.
import { isTemporary } from "../../kit/api";
import { callHousehold } from "../../kit/household/calls";
import { householdId } from "../../kit/household/device";
import { MessagePage, Waiting } from "../../kit/ui/message-page";
import { usePolled } from "./asking";
import { ListPage } from "./list-page";
import { NewPage } from "./new-page";
import { say } from "./say";
import { Television } from "./television";
import type { Command, Tournament } from "./tournament";
import { TournamentPage } from "./tournament-page";

function OneTournament({ id, television }: { id: string; television: boolean }) {
  const path = `tournaments/${id}`;
  const { value, problem, show, refresh } = usePolled<Tournament>(path, television ? 1000 : 2000);
  const act = async (body: Command) => {
    const reply = await callHousehold<Tournament>(`${path}/actions`, { body });
    if (reply.ok) show(reply);
    else await refresh();
    return reply;
  };
  if (!householdId.value || problem?.code === "not_found") {
    return <MessagePage title={say("cup.missing")} text={say("cup.missing_about")} />;
  }
  if (problem && !value) {
    const title = say(isTemporary(problem) ? "cup.trying" : "cup.missing");
    return <MessagePage title={title} text={problem.message} />;
  }
  if (!value) return <Waiting />;
  const shared = { tournament: value, outage: problem?.message };
  return television ? <Television {...shared} /> : <TournamentPage {...shared} act={act} />;
}

export default function Pages({ id, view }: Record<"id" | "view", string | undefined>) {
  if (!id) return <ListPage />;
  if (id === "new") return <NewPage />;
  return <OneTournament id={id} television={view === "television"} />;
}
