// Exactly the rules in force, short enough for one page.
import "./sheet.css";
import { BoardDrawing } from "../drawing/drawing";
import { Layout } from "../drawing/layout";
import { Legend } from "../legend";
import { say } from "../say";
import type { Rules } from "../shapes";
import { Strip } from "./strip";
import { topicsOf } from "./topics";

export function RulesSheet({ rules }: { rules: Rules }) {
  return (
    <div class="ludo-sheet">
      <section class="ludo-sheet-aim">
        <div class="board-frame">
          <BoardDrawing layout={new Layout(rules)} marks={rules.board} />
        </div>
        <div>
          <h3>{say("ludo.rule.title", { name: "aim" })}</h3>
          <p>
            {say("ludo.rule.aim", rules)} {say("ludo.rule.winner", rules)}{" "}
            {rules.teams && rules.partner_rolls && say("ludo.rule.partner_rolls")}{" "}
            {say("ludo.rule.order")}
          </p>
          <Legend rules={rules} />
        </div>
      </section>
      {topicsOf(rules).map(({ name, sentences, diagram }) => (
        <section key={name} class="ludo-sheet-topic">
          <h3>{say("ludo.rule.title", { name })}</h3>
          <Strip {...diagram} />
          <p>{sentences.filter(Boolean).join(" ")}</p>
        </section>
      ))}
    </div>
  );
}
