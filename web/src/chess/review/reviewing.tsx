import { useEffect, useRef, useState } from "preact/hooks";
import { download } from "../../kit/files";
import { navigate } from "../../kit/navigation";
import { Plot } from "../../kit/review/plot";
import { announce } from "../../kit/speech";
import { Button, IconButton } from "../../kit/ui/button";
import { Problem } from "../../kit/ui/page";
import { stepsFrom } from "../../kit/ui/stepper";
import { MoveStepper } from "../analysis/move-stepper";
import { writeAnnotated } from "../analysis/pgn";
import { bottom as analysisBottom, openGame } from "../analysis/work";
import { PositionBoard } from "../board/position-board";
import { type Colour, colours, opposite } from "../placement";
import { say } from "../say";
import { JudgedMoves, PlayerCard, type ReviewProps, TurningPoints } from "./accounts";
import { WhiteChances } from "./chances";
import { betterThan, Moment, momentOf, Working } from "./moment";
import type { Review } from "./use-review";

function Exports({ game, review, bottom }: ReviewProps & { bottom: Colour }) {
  const [problem, setProblem] = useState<string | null>(null);
  const withPgn = (use: (pgn: string) => unknown) => async () => {
    const written = await writeAnnotated(game.tree, review.notes);
    setProblem(written.ok ? null : written.error.message);
    if (written.ok) use(written.pgn);
  };
  const save = (pgn: string) =>
    download(`${game.sides.white.name} ${game.sides.black.name}`, "pgn", pgn);
  const analyse = async (pgn: string) => {
    const refused = await openGame(new Blob([pgn]));
    if (refused) return setProblem(refused);
    analysisBottom.set(bottom);
    navigate("/chess/analysis");
  };
  return (
    <>
      <Problem>{problem}</Problem>
      <div class="row">
        <Button icon="download" onClick={withPgn(save)}>
          {say("chess.review_screen.save")}
        </Button>
        <Button icon="search" onClick={withPgn(analyse)}>
          {say("chess.screen.analyse")}
        </Button>
      </div>
    </>
  );
}

/** The board and the panel of a review, from its first judged move on. */
export function Reviewing(props: ReviewProps & { review: Review & { carryOn(): void } }) {
  const { game, review, shown } = props;
  const { white, black } = game.sides;
  const [bottom, setBottom] = useState<Colour>(
    black.owner !== undefined && white.owner === undefined ? "black" : "white",
  );
  const [betterAt, setBetterAt] = useState<number | null>(null);
  const panel = useRef<HTMLDivElement>(null);
  const { judged, advice, spoken } = momentOf(game, review, shown);
  const better = judged && betterAt === shown ? betterThan(judged) : null;
  const node = game.line[better ? shown - 1 : shown];
  const { summary } = review;
  const all = game.line.length - 1;
  useEffect(() => summary && announce(say("chess.review_screen.ready")), [summary]);

  const slide = (moves: number) => {
    setBetterAt(null);
    props.onShow(moves);
  };
  const onShow = (moves: number) => {
    slide(moves);
    announce(momentOf(game, review, moves).spoken);
  };
  /** From further down, where the board and its words may be out of sight. */
  const jump = (moves: number) => {
    onShow(moves);
    scrollTo(0, 0);
    panel.current?.scrollTo(0, 0);
  };
  const onBetter = (wanted: boolean) => {
    setBetterAt(wanted ? shown : null);
    if (judged) announce(wanted ? betterThan(judged).text : spoken);
  };
  const shared = { ...props, onShow };
  return (
    <>
      <PositionBoard
        fen={node?.fen ?? ""}
        check={node?.check ?? false}
        bottom={bottom}
        moves={null}
        last={node?.uci}
        shapes={(better ?? advice)?.shapes ?? []}
      />
      <div class="chess-panel" ref={panel}>
        <Plot
          class="chess-plot"
          all={all}
          shown={shown}
          label={say("chess.review_screen.plot")}
          spoken={spoken}
          onShow={slide}
        >
          <WhiteChances review={review} all={all} />
        </Plot>
        <MoveStepper targets={() => stepsFrom(shown, all)} onStep={onShow}>
          <IconButton
            icon="flip"
            label={say("chess.screen.flip")}
            onClick={() => setBottom(opposite(bottom))}
          />
        </MoveStepper>
        {summary ? (
          <>
            <Moment {...shared} better={better !== null} onBetter={onBetter} />
            <div class="chess-accounts">
              {colours.map((colour) => (
                <PlayerCard
                  key={colour}
                  {...shared}
                  colour={colour}
                  account={summary.players[colour]}
                />
              ))}
            </div>
            <TurningPoints {...shared} onShow={jump} />
          </>
        ) : (
          <Working game={game} review={review} />
        )}
        <JudgedMoves {...shared} onShow={jump} />
        {summary && <Exports {...shared} bottom={bottom} />}
      </div>
    </>
  );
}
