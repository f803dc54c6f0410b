// The page of a game in play.
import "./play.css";
import { useState } from "preact/hooks";
import type { Player } from "../../kit/contract";
import { say } from "../../kit/say";
import { TopBar } from "../../kit/ui/page";
import { Invitation } from "../lobby/invitation";
import { useCues } from "./cues";
import { Confetti, Ending } from "./ending";
import { History, LookingBack, TableStepper, useSteppingKeys } from "./history";
import { BarButtons, OpenSheet } from "./menu";
import { Notices } from "./notices";
import type { PanelProps, SheetName } from "./parts";
import { Players } from "./players";
import { Prompt } from "./prompt";
import { type OpenTable, type Scene, useScene } from "./scene";

/** Face to face, each end of the device is told only its own player's part. */
function seenBy(scene: Scene, players: readonly Player[]): Scene {
  const mine = players.map(({ seat }) => seat);
  const theirs = !scene.active || mine.includes(scene.active.seat);
  return { ...scene, table: { ...scene.table, mine }, remark: theirs ? scene.remark : null };
}

function Panel(props: PanelProps) {
  const { table, ended } = props.scene;
  const Main = table.lookingBack ? LookingBack : ended ? Ending : Prompt;
  return (
    <>
      <Notices {...props} />
      <Main {...props} />
    </>
  );
}

export function Play(opened: OpenTable) {
  const scene = useScene(opened);
  const [sheet, open] = useState<SheetName | null>(null);
  const { table, screens, card, playback, television } = scene;
  const { Board, Controls, seatedOpposite } = screens;
  useCues(scene);
  useSteppingKeys(table);
  const near = table.players.filter(({ seat }) => seatedOpposite && seat === table.viewpoint);
  const far = table.players.filter((player) => !near.includes(player));
  const classes = [
    "table",
    television && "television",
    seatedOpposite && "opposite",
    table.faceToFace && "face-to-face",
  ];
  return (
    <div
      class={classes.filter(Boolean).join(" ")}
      data-phase={scene.ended ? "over" : scene.state.phase === "starter" ? "starter" : "playing"}
      data-version={scene.state.version}
      data-turn-since={scene.state.turn_since}
      data-settled={String(table.settled)}
      data-can-act={String(table.canAct && !scene.forced)}
      data-awaiting={scene.state.awaiting}
    >
      <TopBar title={card.name}>
        <BarButtons scene={scene} open={open} />
      </TopBar>
      <main onPointerDown={() => playback.stage.skip()}>
        <Players scene={scene} players={far} place="far" />
        <div class="table-board board-place">
          <div class="board-frame">
            <Board table={table} />
            {scene.choosingStarter && !scene.state.imported && (
              <div class="who-starts">
                <div class="card">
                  <h2>{say("app.turn.who_starts")}</h2>
                  <p>{say("app.turn.highest")}</p>
                </div>
              </div>
            )}
            <Confetti scene={scene} />
          </div>
        </div>
        {near.length > 0 && <Players scene={scene} players={near} place="near" />}
        {table.faceToFace && (
          <div class="table-panel across">
            <Panel scene={seenBy(scene, far)} open={open} />
          </div>
        )}
        <div class="table-panel">
          <Panel scene={table.faceToFace ? seenBy(scene, near) : scene} open={open} />
          {Controls && !television && <Controls table={table} />}
        </div>
        {television ? (
          <div class="table-aside">
            <Invitation session={scene.session} code={scene.state.code} brief />
          </div>
        ) : (
          <section class="table-aside card" aria-label={say("app.history")}>
            <History scene={scene} />
            <TableStepper table={table} />
          </section>
        )}
      </main>
      {sheet && <OpenSheet name={sheet} scene={scene} open={open} />}
    </div>
  );
}
