// The page at /chess/review: of the table that `?table=` names, or else of a game brought in.
import "../board-page.css";
import "./review.css";
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Reply } from "../../kit/api";
import { address, navigate } from "../../kit/navigation";
import { ReviewFrame } from "../../kit/review/frame";
import { Button } from "../../kit/ui/button";
import { Page } from "../../kit/ui/page";
import { titleOf } from "../analysis/game-list";
import { useImporting } from "../analysis/importing";
import { Mistakes } from "../exercises/mistakes";
import type { Mistake } from "../exercises/practice";
import { PieceImage } from "../piece-image";
import { say } from "../say";
import { fetchGame, type Game, gameOf, reviewFile } from "./game";
import { imported } from "./imported";
import { Reviewing } from "./reviewing";
import { useReview } from "./use-review";

function Reviewed({ game, actions }: { game: Game; actions: ComponentChildren }) {
  const review = useReview(game);
  const [trying, setTrying] = useState<readonly Mistake[] | null>(null);
  // Trying has its own place in the history, so that Back returns to the review.
  const { pathname, search, hash } = address.value;
  const onTry = (mistakes: readonly Mistake[]) => {
    setTrying(mistakes);
    navigate(`${pathname}${search}#try`);
  };
  if (trying && hash === "#try") {
    const back = () => history.back();
    return (
      <Mistakes
        title={say("chess.review_screen.try")}
        actions={
          <Button look="quiet" onClick={back}>
            {say("chess.review_screen.back")}
          </Button>
        }
        mistakes={trying}
        onDone={back}
      />
    );
  }
  return (
    <Page
      title={titleOf(game.tree.tags) ?? say("chess.review_screen.title")}
      actions={actions}
      class="chess-study chess-review"
    >
      <Reviewing game={game} review={review} onTry={onTry} />
    </Page>
  );
}

async function fetchPlayed(id: string): Promise<Reply<Game>> {
  const reply = await fetchGame(id);
  const error = { code: "bad_request", message: say("chess.review_screen.no_moves") };
  return reply.ok && reply.line.length < 2 ? { ok: false, error } : reply;
}

function OfFile() {
  const tree = imported.value;
  const game = useMemo(() => tree && gameOf(tree), [tree]);
  const importing = useImporting({
    title: say("chess.review_screen.open"),
    prompt: say("chess.review_screen.paste"),
    open: reviewFile,
  });
  return (
    <>
      {game ? (
        <Reviewed key={game} game={game} actions={importing.buttons} />
      ) : (
        <Page
          title={say("chess.review_screen.title")}
          class="prose stack message-page chess-welcome"
        >
          <PieceImage piece={{ colour: "white", kind: "queen" }} />
          <h2>{say("chess.review_screen.welcome")}</h2>
          <p>{say("chess.review_screen.welcome_about")}</p>
          <Button look="primary" icon="upload" onClick={importing.begin}>
            {say("chess.review_screen.open")}
          </Button>
        </Page>
      )}
      {importing.sheets}
    </>
  );
}

export default function ReviewPage() {
  const id = address.value.searchParams.get("table");
  if (!id) return <OfFile />;
  return (
    <ReviewFrame key={id} id={id} fetch={fetchPlayed} back={say("chess.review_screen.to_table")}>
      {(game, toTable) => <Reviewed game={game} actions={toTable} />}
    </ReviewFrame>
  );
}
