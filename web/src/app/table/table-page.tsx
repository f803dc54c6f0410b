import { useLayoutEffect, useMemo } from "preact/hooks";
import { keepAwake } from "../../kit/awake";
import { useLoaded } from "../../kit/loading";
import { navigate } from "../../kit/navigation";
import { say } from "../../kit/say";
import { MessagePage, Waiting } from "../../kit/ui/message-page";
import { cardOf } from "../../registry";
import { Lobby } from "../lobby/lobby";
import { Session } from "../net/session";
import { Play } from "./play";
import type { OpenTable } from "./scene";

function Seated(props: Omit<OpenTable, "screens">) {
  const screens = useLoaded(props.card.load);
  const { session, television } = props;
  useLayoutEffect(() => {
    // Someone who opens an old game has come to look at it, and is not taken to its rematch.
    if (session.state.peek()?.next) return;
    return session.state.subscribe((state) => {
      if (!state?.next) return;
      navigate(`/table/${state.next}${television ? "/television" : ""}`, { replace: true });
    });
  }, [session, television]);
  if (!screens) return <Waiting />;
  const View = props.state.phase === "seating" ? Lobby : Play;
  return <View {...props} screens={screens} />;
}

export default function TablePage({ id, television }: { id: string; television: boolean }) {
  const session = useMemo(() => new Session(id, television), [id, television]);
  useLayoutEffect(() => () => session.close(), [session]);
  useLayoutEffect(() => (television ? keepAwake() : undefined), [television]);
  const state = session.state.value;
  const failure = session.failure.value;
  if (session.deleted.value) {
    const begun = state?.phase !== "seating";
    return (
      <MessagePage
        title={say("app.deleted", { begun })}
        text={say("app.deleted_about", { begun })}
      />
    );
  }
  if (failure?.code === "not_found") {
    const seen = state !== null;
    return (
      <MessagePage
        title={say("app.no_table", { seen })}
        text={say("app.no_table_about", { seen })}
      />
    );
  }
  if (!state && failure) return <MessagePage title={say("app.trying")} text={failure.message} />;
  if (!state || !session.ready.value) return <Waiting />;
  const card = cardOf(state.game);
  if (!card)
    return (
      <MessagePage title={say("app.no_table", { seen: false })} text={say("app.no_such_game")} />
    );
  if (state.imported && state.phase === "seating") {
    return <MessagePage title={say("app.never_began")} text={say("app.imported")} />;
  }
  return <Seated session={session} state={state} card={card} television={television} />;
}
