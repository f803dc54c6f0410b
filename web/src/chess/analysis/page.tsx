import "../board-page.css";
import "./analysis.css";
import { useMemo, useState } from "preact/hooks";
import { WhoButton } from "../../kit/household/who";
import { Button, IconButton } from "../../kit/ui/button";
import { Page, Problem } from "../../kit/ui/page";
import { useService } from "../../kit/use-service";
import { sayWords } from "../../kit/words";
import type { Examined, Opening } from "../api";
import { MoveSheet } from "../board/move-sheet";
import { PositionBoard } from "../board/position-board";
import { toggled } from "../board/shapes";
import { opposite, readPlacement, sideToMove } from "../placement";
import { reviewTree } from "../review/imported";
import { gradeOfNags, VerdictOnSquare } from "../review/verdicts";
import { playFrom } from "../rules";
import { say } from "../say";
import { useShortcuts } from "../shortcuts";
import { useExamined } from "../use-examined";
import { Engine } from "./engine";
import { ExportSheet } from "./exporting";
import { titleOf } from "./game-list";
import { useImporting } from "./importing";
import { KeptList } from "./kept-list";
import { MoveTree } from "./move-tree";
import { NewOrEdit } from "./new-or-edit";
import { clockText, evalText, markOf, shapeOf } from "./notation";
import { NotesSheet } from "./notes";
import { usePlaying } from "./playing";
import { Fork, Steps } from "./steps";
import { branches, lineTo, type Node, nodeAt, type Study, withNotes } from "./tree";
import { engineOn } from "./use-engine";
import { bottom, change, earlier, openGame, study, undo } from "./work";

/** In half-moves. No named opening is longer. */
const longestOpening = 40;

interface BoardProps {
  node: Node;
  moves: Examined | null;
  playing: ReturnType<typeof usePlaying>;
  drawing: boolean;
}

function StudyBoard({ node, moves, playing, drawing }: BoardProps) {
  const shapes = (node.marks ?? []).map(shapeOf);
  return (
    <PositionBoard
      fen={node.fen}
      check={node.check}
      bottom={bottom.value}
      drawing={drawing}
      moves={moves}
      awaitsMoves
      last={node.uci}
      sent={playing.sent}
      refused={playing.objection?.reason}
      shapes={shapes}
      onMove={playing.play}
      onSquare={playing.forgive}
      onDraw={(shape) =>
        change(withNotes(study.value, { marks: toggled(shapes, shape).map(markOf) }))
      }
    >
      {!playing.sent && (
        <VerdictOnSquare verdict={gradeOfNags(node.nags)} move={node.uci} bottom={bottom.value} />
      )}
    </PositionBoard>
  );
}

/** The last named position on the way to the move that is on the board. */
function OpeningName({ tree, at }: Study) {
  const [start, ...played] = lineTo(tree, at).slice(0, longestOpening + 1);
  const { reply } = useService<{ opening: Opening | null }>("chess", "opening", {
    start: start?.fen,
    rules: { chess960: tree.chess960 },
    moves: played.map(({ san }) => san),
  });
  const name = reply?.ok && reply.opening?.name;
  return name ? (
    <small class="chess-opening" lang="en">
      {name}
    </small>
  ) : null;
}

function Status({ node, moves }: { node: Node; moves: Examined | null }) {
  const colour = sideToMove(node.fen);
  const toMove = say("chess.analysis.to_move", { colour, check: node.check });
  return (
    <p class="chess-status">
      <strong>{sayWords(moves?.result?.why, toMove)}</strong>
      <OpeningName {...study.value} />
      {node.eval && <small>{say("chess.analysis.eval", { value: evalText(node.eval) })}</small>}
      {node.clock_ms !== undefined && (
        <small>
          {say("chess.analysis.clock", {
            colour: opposite(colour),
            time: clockText(node.clock_ms),
          })}
        </small>
      )}
    </p>
  );
}

export default function Analysis() {
  const { tree, at } = study.value;
  const node = nodeAt(tree, at);
  const children = useMemo(() => branches(tree), [tree]);
  const { examined, fresh } = useExamined(node.fen, tree.chess960);
  const moves = fresh ? examined : null;
  const playing = usePlaying(node);
  const [sheet, setSheet] = useState<"move" | "notes" | "export" | null>(null);
  const [drawing, setDrawing] = useState(false);
  const importing = useImporting({
    title: say("chess.analysis.open_title"),
    prompt: say("chess.analysis.paste"),
    open: openGame,
    NewOrEdit,
    Earlier: KeptList,
  });
  const close = () => setSheet(null);
  const flip = () => bottom.set(opposite(bottom.value));
  useShortcuts({ "/": () => setSheet("move") });

  const actions = (
    <>
      <IconButton
        icon="undo"
        data-repeats
        label={say("chess.analysis.undo")}
        disabled={earlier.value.length === 0}
        onClick={undo}
      />
      {importing.buttons}
      {importing.sheets}
      <IconButton
        icon="download"
        label={say("chess.analysis.export")}
        onClick={() => setSheet("export")}
      />
      <WhoButton brief />
    </>
  );
  return (
    <Page
      title={titleOf(tree.tags) ?? say("chess.analysis.title")}
      actions={actions}
      class="chess-study chess-analysis"
    >
      <StudyBoard node={node} moves={moves} playing={playing} drawing={drawing} />
      <div class="chess-tools">
        <IconButton
          icon="keyboard"
          label={say("chess.screen.enter_move")}
          onClick={() => setSheet("move")}
        />
        <IconButton
          icon="edit"
          label={say("chess.screen.draw_arrows")}
          aria-pressed={drawing}
          onClick={() => setDrawing(!drawing)}
        />
        <IconButton icon="flip" label={say("chess.screen.flip")} onClick={flip} />
        <IconButton
          icon="computer"
          label={say("chess.analysis.use_engine")}
          aria-pressed={engineOn.value}
          onClick={() => engineOn.set(!engineOn.value)}
        />
        <IconButton
          icon="comment"
          label={say("chess.analysis.annotate")}
          onClick={() => setSheet("notes")}
        />
        <IconButton
          icon="chart"
          label={say("chess.analysis.review")}
          disabled={tree.nodes.length < 2}
          onClick={() => reviewTree(tree)}
        />
      </div>
      <div class="chess-thoughts">
        {engineOn.value && <Engine study={study.value} onMove={playing.play} />}
        <MoveTree study={study.value} branches={children} />
        <div class="chess-outlook">
          {playing.objection && !sheet ? (
            <Problem>{playing.objection.message}</Problem>
          ) : (
            <>
              <Status node={node} moves={moves} />
              <Fork continuations={children[at] ?? []} />
            </>
          )}
        </div>
      </div>
      <Steps>
        <Button
          look="primary"
          disabled={Boolean(moves?.result)}
          onClick={() => playFrom(node.fen, tree.chess960)}
        >
          {say("chess.analysis.play_on")}
        </Button>
      </Steps>
      {sheet === "notes" && <NotesSheet onClose={close} />}
      {sheet === "export" && <ExportSheet onClose={close} />}
      {sheet === "move" && (
        <MoveSheet
          placement={readPlacement(node.fen)}
          moves={moves}
          problem={playing.objection?.message}
          onMove={playing.play}
          onClose={close}
        />
      )}
    </Page>
  );
}
