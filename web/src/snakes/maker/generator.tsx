// "Make me a ten-minute board".
import { useState } from "preact/hooks";
import { service } from "../../kit/api";
import { Button, IconButton } from "../../kit/ui/button";
import { Select } from "../../kit/ui/options";
import { Problem } from "../../kit/ui/page";
import { Question } from "../../kit/ui/question";
import { duration } from "../length";
import { say } from "../say";
import { type Board, isLadder, type Rules } from "../shapes";
import type { Editor } from "./draft";
import { resized } from "./edits";

const sizes = [25, 36, 49, 64, 81, 100, 121, 144];
const lengths = [2, 3, 5, 10, 15, 20, 30, 45];
const tables = [2, 3, 4, 5, 6, 7, 8];

interface Made {
  rules: Rules;
  minutes: number;
  on_target: boolean;
}

interface GeneratorProps {
  editor: Editor;
  players: number;
  onPlayers(players: number): void;
  onMade(): void;
}

/** Such as "3 snakes" and "1 ladder": what the one board has and the other lacks. */
function lostBetween(before: Board, after: Board): string[] {
  return (["snakes", "ladders"] as const).flatMap((kind) => {
    const countOn = ({ jumps }: Board) =>
      jumps.filter((jump) => isLadder(jump) === (kind === "ladders")).length;
    const count = countOn(before) - countOn(after);
    return count > 0 ? say(`snakes.maker.resize.${kind}`, { count }) : [];
  });
}

function Amount({
  of,
  among,
  ...chosen
}: {
  of: "size" | "players" | "length";
  among: number[];
  value: number;
  onChange(value: number): void;
}) {
  const options = among.map((value) => ({ value, label: say(`snakes.maker.${of}`, { value }) }));
  return <Select label={say(`snakes.maker.${of}.label`)} options={options} {...chosen} />;
}

export function Generator({ editor, players, onPlayers, onMade }: GeneratorProps) {
  const { board, ...options } = editor.rules;
  const [minutes, setMinutes] = useState(10);
  const [making, setMaking] = useState(false);
  const [trouble, setTrouble] = useState<{ sentence: string; about: Rules } | null>(null);
  const [smaller, setSmaller] = useState<Board | null>(null);

  const resize = (size: number) => {
    const next = resized(board, size);
    if (next.jumps.length < board.jumps.length) setSmaller(next);
    else editor.changeBoard(next);
  };

  const make = async () => {
    if (making) return;
    setMaking(true);
    const seed = Math.floor(Math.random() * 2 ** 31);
    const reply = await service<Made>("snakes", "generate", {
      ...options,
      size: board.size,
      minutes,
      players,
      seed,
    });
    setMaking(false);
    if (!reply.ok) return setTrouble({ sentence: reply.error.message, about: editor.rules });
    editor.change({ name: "", rules: reply.rules });
    if (reply.on_target) return onMade();
    const nearest = { short: reply.minutes < minutes, time: duration(reply.minutes) };
    setTrouble({ sentence: say("snakes.maker.nearest", nearest), about: reply.rules });
  };

  return (
    <section class="card stack">
      <div class="snakes-generator">
        <Amount of="size" among={sizes} value={board.size} onChange={resize} />
        <Amount of="players" among={tables} value={players} onChange={onPlayers} />
        <Amount of="length" among={lengths} value={minutes} onChange={setMinutes} />
      </div>
      <div class="snakes-buttons">
        <Button icon="sparkle" aria-busy={making} onClick={make}>
          {say("snakes.maker.make", { minutes })}
        </Button>
        <IconButton
          icon="trash"
          label={say("snakes.maker.clear")}
          onClick={() => editor.changeBoard({ ...board, jumps: [] })}
        />
      </div>
      <Problem>{trouble?.about === editor.rules && trouble.sentence}</Problem>
      {smaller && (
        <Question
          title={say("snakes.maker.resize", { size: smaller.size })}
          text={say("snakes.maker.resize.about", { lost: lostBetween(board, smaller) })}
          yes={say("snakes.maker.resize.yes")}
          onYes={() => editor.changeBoard(smaller)}
          onClose={() => setSmaller(null)}
        />
      )}
    </section>
  );
}
