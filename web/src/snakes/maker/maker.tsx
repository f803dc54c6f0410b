// The board maker's page.
import "./maker.css";
import { useRef, useState } from "preact/hooks";
import { openSetup } from "../../kit/navigation";
import { Button } from "../../kit/ui/button";
import { Fold } from "../../kit/ui/options";
import { Page, Problem } from "../../kit/ui/page";
import { useService } from "../../kit/use-service";
import { Options } from "../house-rules";
import { duration } from "../length";
import { say } from "../say";
import type { Odds } from "../shapes";
import { useEditor } from "./draft";
import { EditableBoard } from "./editable-board";
import { withoutJump } from "./edits";
import { Generator } from "./generator";
import { JumpTools } from "./jump-tools";
import { Plot } from "./plot";
import { Saving } from "./saving";

export default function Maker() {
  const editor = useEditor();
  const { rules } = editor;
  const [players, setPlayers] = useState(2);
  const [chosen, setChosen] = useState<number | null>(null);
  const { reply, fresh } = useService<Odds>("snakes", "odds", { rules, players });
  const frame = useRef<HTMLDivElement>(null);
  const playable = reply?.ok ?? false;
  const square = Number(reply?.ok === false && fresh && reply.error.reason?.params.square);

  const remove = (index: number) => {
    editor.changeBoard(withoutJump(rules.board, index));
    setChosen(null);
  };
  // On a phone the buttons that bring a new board are a screen below it.
  const showNewBoard = () => {
    setChosen(null);
    frame.current?.scrollIntoView({ block: "nearest" });
  };
  return (
    <Page title={say("snakes.maker")} class="snakes-maker">
      <div class="board-frame" ref={frame}>
        <EditableBoard
          board={rules.board}
          chosen={chosen}
          faulty={square || null}
          onChoose={setChosen}
          onChange={editor.changeBoard}
          onRemove={remove}
        />
      </div>
      <div class="stack">
        <div class="snakes-verdict">
          <div role="status">
            {reply?.ok ? (
              <h2>
                {say("snakes.takes", {
                  players: reply.win_chance.length,
                  time: duration(reply.game.minutes),
                })}
              </h2>
            ) : (
              <Problem>{reply?.error.message}</Problem>
            )}
          </div>
          <Button
            look="primary"
            icon="play"
            disabled={!playable}
            onClick={() => openSetup({ game: "snakes", rules })}
          >
            {say("snakes.maker.play")}
          </Button>
        </div>
        <JumpTools editor={editor} chosen={chosen} onChoose={setChosen} onRemove={remove} />
        <div class="snakes-plot-place">{reply?.ok && <Plot odds={reply} />}</div>
        <Generator editor={editor} players={players} onPlayers={setPlayers} onMade={showNewBoard} />
        <Saving editor={editor} playable={playable} onOpened={showNewBoard} />
        <Fold title={say("snakes.maker.house_rules")}>
          <Options rules={rules} onChange={(changed) => editor.change({ rules: changed })} />
        </Fold>
        <small id="snakes-keys">{say("snakes.maker.keys")}</small>
      </div>
    </Page>
  );
}
