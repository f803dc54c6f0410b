import "./rules.css";
import type { HouseRulesProps } from "../kit/contract";
import { Link } from "../kit/ui/button";
import { Choice, Switch } from "../kit/ui/options";
import { useService } from "../kit/use-service";
import { BoardDrawing } from "./drawing/drawing";
import { duration } from "./length";
import { knownPresets } from "./presets";
import { say } from "./say";
import { type Finish, type Odds, type Rules, type Snakes, sameBoard } from "./shapes";

const finishes: readonly Finish[] = ["exact", "bounce", "overshoot"];

/** The options apart from the board. */
export function Options({ rules, onChange }: { rules: Rules; onChange(rules: Rules): void }) {
  return (
    <>
      <Choice
        label={say("snakes.finish")}
        value={rules.finish}
        options={finishes.map((value) => ({
          value,
          label: say("snakes.finish.name", { value }),
          about: say("snakes.finish.about", { value }),
        }))}
        onChange={(finish) => onChange({ ...rules, finish })}
      />
      <Switch
        label={say("snakes.sixes")}
        about={say("snakes.sixes.about")}
        value={rules.six_rolls_again}
        onChange={(six_rolls_again) => onChange({ ...rules, six_rolls_again })}
      />
    </>
  );
}

function BoardChoice({ rules, onChange }: HouseRulesProps<Snakes>) {
  const boards = Object.entries(knownPresets()).map(([value, { board }]) => ({
    value: board,
    label: say("snakes.preset.name", { value }),
  }));
  const preset = boards.find(({ value }) => sameBoard(value, rules.board));
  return (
    <Choice
      label={say("snakes.board")}
      about={say("snakes.board.about")}
      value={preset?.value ?? rules.board}
      options={
        preset ? boards : [...boards, { value: rules.board, label: say("snakes.board.own") }]
      }
      onChange={(board) => onChange({ ...rules, board })}
    />
  );
}

export function RulesPicture({ rules }: { rules: Rules }) {
  return <BoardDrawing board={rules.board} />;
}

export function HouseRules(props: HouseRulesProps<Snakes>) {
  const { rules, seats } = props;
  const { reply } = useService<Odds>("snakes", "odds", { rules, players: seats });
  return (
    <>
      <BoardChoice {...props} />
      <Options {...props} />
      <div class="snakes-preview">
        <div class="board-frame">
          <BoardDrawing board={rules.board} />
        </div>
        <div class="stack">
          <p role="status">
            {reply?.ok
              ? say("snakes.takes", { players: seats, time: duration(reply.game.minutes) })
              : reply?.error.message}
          </p>
          <Link href="/snakes/maker" class="button" icon="edit">
            {say("snakes.maker")}
          </Link>
        </div>
      </div>
    </>
  );
}
