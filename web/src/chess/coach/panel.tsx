// The coach's words and buttons, in room that the table's panel has anyway.
import "./coach.css";
import { useEffect, useRef } from "preact/hooks";
import type { TableProps } from "../../kit/contract";
import { Button } from "../../kit/ui/button";
import { Icon } from "../../kit/ui/icon";
import type { Chess } from "../api";
import { say } from "../say";
import { useShortcuts } from "../shortcuts";
import { giveHint, notesAt, speechOf, takeBack } from "./coaching";

const icons = {
  warning: "eye",
  hint: "bulb",
  blunder: "warning",
  late: "clock",
  unjudged: "info",
} as const;

export function CoachSays({ table }: TableProps<Chess>) {
  const notes = notesAt(table);
  const speech = speechOf(notes);
  if (!speech) return null;
  return (
    <section
      key={speech.text}
      class={`commentary paper chess-coach ${speech.kind} ${notes.held ? "held" : ""}`}
      aria-label={say("chess.coaching.says")}
    >
      <Icon name={icons[speech.kind]} />
      <p>{speech.text}</p>
    </section>
  );
}

/** Says what the next press will give away. It keeps the focus when there is nothing more. */
export function HintButton(props: { given: number; idle: boolean; onClick(): void }) {
  const { given, idle, onClick } = props;
  return (
    <Button class="chess-hint" icon="bulb" aria-disabled={idle} onClick={() => idle || onClick()}>
      <span>{say("chess.coaching.hint", { given })}</span>
    </Button>
  );
}

export function TableHint({ table }: TableProps<Chess>) {
  const given = notesAt(table).hint?.given ?? 0;
  return <HintButton given={given} idle={!table.canAct} onClick={() => giveHint(table)} />;
}

export function SecondThoughts({ table, uci }: TableProps<Chess> & { uci: string }) {
  const row = useRef<HTMLDivElement>(null);
  useShortcuts({ Escape: () => takeBack(table) });
  useEffect(() => {
    const before = document.activeElement;
    row.current?.querySelector("button")?.focus();
    return () => (before as HTMLElement | null)?.focus();
  }, []);
  return (
    <div ref={row} class="chess-second-thoughts">
      <Button look="primary" icon="undo" onClick={() => takeBack(table)}>
        {say("chess.coaching.take_back")}
      </Button>
      <Button onClick={() => table.act(uci)}>{say("chess.coaching.play_anyway")}</Button>
    </div>
  );
}
