// Exactly the rules in force, short enough for one page.
import "./rules.css";
import type { ComponentChildren } from "preact";
import { jumpsInWords } from "./description";
import {
  FinishScene,
  LadderScene,
  SharingScene,
  SixScene,
  SnakeScene,
  TurnScene,
} from "./diagrams";
import { BoardDrawing } from "./drawing/drawing";
import { say } from "./say";
import { isLadder, type Rules } from "./shapes";

function Rule(props: { title: string; text: string; children: ComponentChildren }) {
  return (
    <section class="snakes-rule">
      <h3>{props.title}</h3>
      <p>{props.text}</p>
      {props.children}
    </section>
  );
}

export function RulesSheet({ rules }: { rules: Rules }) {
  const { board, finish, six_rolls_again: again } = rules;
  const { size, jumps } = board;
  return (
    <div class="snakes-rules">
      <section class="snakes-rules-board">
        <div class="board-frame">
          <BoardDrawing board={board} />
        </div>
        <div class="stack">
          <h3>{say("snakes.rule.aim.title")}</h3>
          <p>{say("snakes.rule.aim", { size })}</p>
          <p>{say("snakes.rule.start")}</p>
          {jumpsInWords(board).map((sentence) => (
            <small key={sentence}>{sentence}</small>
          ))}
        </div>
      </section>
      <Rule title={say("snakes.rule.turn.title")} text={say("snakes.rule.turn")}>
        <TurnScene />
      </Rule>
      {jumps.some(isLadder) && (
        <Rule title={say("snakes.rule.ladder.title")} text={say("snakes.rule.ladder")}>
          <LadderScene />
        </Rule>
      )}
      {!jumps.every(isLadder) && (
        <Rule title={say("snakes.rule.snake.title")} text={say("snakes.rule.snake")}>
          <SnakeScene />
        </Rule>
      )}
      <Rule title={say("snakes.rule.sharing.title")} text={say("snakes.rule.sharing")}>
        <SharingScene />
      </Rule>
      <Rule title={say("snakes.rule.six.title")} text={say("snakes.rule.six", { again, finish })}>
        <SixScene again={again} />
      </Rule>
      <Rule title={say("snakes.finish")} text={say("snakes.rule.finish", { finish, size })}>
        <FinishScene size={size} finish={finish} />
      </Rule>
    </div>
  );
}
