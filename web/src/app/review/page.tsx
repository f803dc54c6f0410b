// The page at /table/ID/review: was it luck?
import "./review.css";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { isTemporary, type Reply } from "../kit/api";
import { navigate } from "../kit/navigation";
import { errorOf, useRetry } from "../kit/use-service";
import { MessagePage, Waiting } from "../message-page";
import { say as sayShell } from "../say";
import { Button, Link } from "../ui/button";
import { Page } from "../ui/page";
import { Accounts } from "./accounts";
import { Panel } from "./panel";
import { Plot } from "./plot";
import { Replay } from "./replay";
import { fetchReviewed, type Reviewed } from "./reviewed";
import { say, sayOf } from "./say";

function ToTable({ id }: { id: string }) {
  return (
    <Link class="button quiet" href={`/table/${id}`}>
      {sayShell("app.history.return")}
    </Link>
  );
}

function TurningPoints({ replay, onOpen }: { replay: Replay; onOpen(index: number): void }) {
  const { review, players } = replay.game;
  if (review.turning_points.length === 0) return null;
  return (
    <section class="review-points" aria-labelledby="review-points">
      <h3 id="review-points">{say("review.points")}</h3>
      <ol>
        {review.turning_points.map(({ index, about }, number) => (
          <li key={index}>
            <Button aria-pressed={replay.shown.value === index} onClick={() => onOpen(index)}>
              <b class="review-number">{number + 1}</b>
              {sayOf(players, about)}
            </Button>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Shown({ game }: { game: Reviewed }) {
  const replay = useMemo(() => new Replay(game), [game]);
  const accounts = useMemo(() => <Accounts game={game} />, [game]);
  const stage = useRef<HTMLElement>(null);
  const open = (index: number) => {
    replay.lookAt(index);
    stage.current?.scrollIntoView({ block: "nearest" });
    stage.current?.focus({ preventScroll: true });
  };
  return (
    <Page
      title={sayShell("app.end.review")}
      class="review"
      actions={<ToTable id={game.state.id} />}
    >
      <h2 class="review-summary">{sayOf(game.players, game.review.summary)}</h2>
      <Plot replay={replay} />
      <TurningPoints replay={replay} onOpen={open} />
      <section ref={stage} class="review-stage" tabIndex={-1} aria-label={say("app.review.board")}>
        <div class="board-frame">
          <game.screens.Board table={replay.table} />
        </div>
        <Panel replay={replay} />
      </section>
      {accounts}
    </Page>
  );
}

export default function ReviewPage({ id }: { id: string }) {
  const [reply, setReply] = useState<Reply<Reviewed> | null>(null);
  useEffect(() => {
    if (reply) return;
    const offline = { code: "offline", message: sayShell("app.offline") };
    fetchReviewed(id).then(
      (found) => (typeof found === "string" ? navigate(found, { replace: true }) : setReply(found)),
      () => setReply({ ok: false, error: offline }),
    );
  }, [id, reply]);
  useRetry(errorOf(reply), () => setReply(null));
  if (!reply) return <Waiting />;
  if (reply.ok) return <Shown game={reply} />;
  const { code, message } = reply.error;
  return (
    <MessagePage title={say("app.review.none")} text={message}>
      {isTemporary(reply.error) && (
        <Button look="primary" onClick={() => setReply(null)}>
          {say("app.review.try")}
        </Button>
      )}
      {code !== "not_found" && <ToTable id={id} />}
    </MessagePage>
  );
}
