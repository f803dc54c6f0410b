// What the review of a table is in any game: fetching it, and saying why there is none.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isTemporary, type Reply } from "../api";
import { Button, Link } from "../ui/button";
import { MessagePage, Waiting } from "../ui/message-page";
import { errorOf, useRetry } from "../use-service";
import { say } from "./say";

interface Props<Game> {
  id: string;
  fetch(id: string): Promise<Reply<Game>>;
  /** On the link to the table. */
  back?: string;
  children(game: Game, toTable: ComponentChildren): ComponentChildren;
}

export function ReviewFrame<Game>({ id, fetch, back, children }: Props<Game>) {
  const [reply, setReply] = useState<Reply<Game> | null>(null);
  useEffect(() => {
    const error = { code: "offline", message: say("app.offline") };
    if (!reply) fetch(id).then(setReply, () => setReply({ ok: false, error }));
  }, [id, reply]);
  useRetry(errorOf(reply), () => setReply(null));
  if (!reply) return <Waiting />;
  const toTable = (
    <Link class="button quiet" href={`/table/${encodeURIComponent(id)}`}>
      {back ?? say("app.history.return")}
    </Link>
  );
  if (reply.ok) return <>{children(reply, toTable)}</>;
  const retry = (
    <Button look="primary" onClick={() => setReply(null)}>
      {say("app.review.try")}
    </Button>
  );
  return (
    <MessagePage title={say("app.review.none")} text={reply.error.message}>
      {reply.error.code === "not_found" ? undefined : (
        <>
          {isTemporary(reply.error) && retry}
          {toTable}
        </>
      )}
    </MessagePage>
  );
}
