// Looking back through a game, while it goes on or afterwards.
import "./history.css";
import { Component } from "preact";
import type { Table } from "../../kit/contract";
import { useListener } from "../../kit/hooks";
import { say } from "../../kit/say";
import { Button } from "../../kit/ui/button";
import { useKeepInView } from "../../kit/ui/keep-in-view";
import { Stepper, stepsFrom } from "../../kit/ui/stepper";
import { type Colour, Token } from "../../kit/ui/token";
import type { Scene } from "./scene";
import type { Line } from "./story";

interface EntryProps {
  line: Line;
  colour: Colour | undefined;
  current: boolean;
  lookAt(shown: number): void;
}

/** A long game has hundreds of these, so each is drawn again only if it changes. */
class Entry extends Component<EntryProps> {
  override shouldComponentUpdate({ line, current }: EntryProps): boolean {
    return line !== this.props.line || current !== this.props.current;
  }

  render() {
    const { line, colour, current, lookAt } = this.props;
    const { step, text } = line;
    if (step === undefined) return <li class="aside">{text}</li>;
    return (
      <li>
        <button
          type="button"
          aria-current={current}
          tabIndex={current ? 0 : -1}
          onClick={() => lookAt(step)}
        >
          {colour && <Token colour={colour} />}
          {text}
        </button>
      </li>
    );
  }
}

function Lines({ scene: { table, playback } }: { scene: Scene }) {
  const { lines } = playback.story.value;
  const list = useKeepInView<HTMLOListElement>(
    `${table.shown} ${lines.at(-1)?.number}`,
    table.lookingBack ? undefined : "li:last-child",
  );
  if (lines.length === 0) return <p class="history-empty">{say("app.history.empty")}</p>;
  return (
    <ol class="lines" data-repeats ref={list} tabIndex={table.shown === 0 ? 0 : undefined}>
      {lines.map((line) => (
        <Entry
          key={line.number}
          line={line}
          colour={table.players[line.seat ?? -1]?.colour}
          current={line.step === table.shown}
          lookAt={table.lookAt}
        />
      ))}
    </ol>
  );
}

export function History({ scene }: { scene: Scene }) {
  const { MoveList } = scene.screens;
  return (
    <div class="history">
      {MoveList ? <MoveList table={scene.table} /> : <Lines scene={scene} />}
    </div>
  );
}

export function TableStepper({ table: { shown, steps, lookAt } }: { table: Table }) {
  return <Stepper targets={stepsFrom(shown, steps.length)} onStep={lookAt} />;
}

export function LookingBack({ scene }: { scene: Scene }) {
  const { table, playback } = scene;
  const line = playback.story.value.lines.find(({ step }) => step === table.shown);
  const place = { shown: table.shown, all: table.steps.length };
  return (
    <div class="looking-back">
      <div class="prompt-head">
        <h2>{say("app.history.place", place)}</h2>
        <Button look="primary" onClick={() => table.lookAt(null)}>
          {say("app.history.return")}
        </Button>
      </div>
      <p role="status">{table.shown === 0 ? say("app.history.opening") : line?.text}</p>
      <TableStepper table={table} />
    </div>
  );
}

/** The left and right arrows step, unless a board, a field or a sheet has a use for them. */
export function useSteppingKeys({ shown, lookAt }: Table): void {
  useListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by || event.defaultPrevented || event.altKey || event.metaKey) return;
    if (document.activeElement?.closest("input, select, textarea, dialog, .table-board > *"))
      return;
    lookAt(shown + by);
  });
}
