// The page of a game in play.
import "./play.css";
import { useState } from "preact/hooks";
import { Invitation } from "../lobby/invitation";
import { say } from "../say";
import { TopBar } from "../ui/page";
import { useCues } from "./cues";
import { Confetti, Ending } from "./ending";
import { History, LookingBack, Stepper, useSteppingKeys } from "./history";
import { BarButtons, OpenSheet, type SheetName } from "./menu";
import { Notices } from "./notices";
import { Players } from "./players";
import { Prompt } from "./prompt";
import { type Sitting, useScene } from "./scene";

export function Play(sitting: Sitting) {
  const scene = useScene(sitting);
  const [sheet, open] = useState<SheetName | null>(null);
  const { table, screens, card, playback, television } = scene;
  const { Board, Controls, seatedOpposite } = screens;
  useCues(scene);
  useSteppingKeys(table);
  const near = table.players.filter(({ seat }) => seatedOpposite && seat === table.viewpoint);
  const far = table.players.filter((player) => !near.includes(player));
  const Panel = table.lookingBack ? LookingBack : scene.ended ? Ending : Prompt;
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
      data-settled={String(table.settled)}
      data-can-act={String(table.canAct)}
      data-awaiting={scene.state.awaiting}
    >
      <TopBar title={card.name}>
        <BarButtons scene={scene} open={open} />
      </TopBar>
      <main onPointerDown={() => playback.skip()}>
        <Players scene={scene} players={far} place="far" />
        <div class="table-board">
          <div class="board-frame">
            <Board table={table} />
            <Confetti scene={scene} />
          </div>
        </div>
        {near.length > 0 && <Players scene={scene} players={near} place="near" />}
        <div class="table-panel">
          <Notices scene={scene} open={open} />
          <Panel scene={scene} open={open} />
          {Controls && !television && <Controls table={table} />}
        </div>
        {television ? (
          <div class="table-aside">
            <Invitation session={scene.session} code={scene.state.code} brief />
          </div>
        ) : (
          <section class="table-aside card" aria-label={say("app.history")}>
            <History scene={scene} />
            <Stepper table={table} />
          </section>
        )}
      </main>
      {sheet && <OpenSheet name={sheet} scene={scene} open={open} />}
    </div>
  );
}
