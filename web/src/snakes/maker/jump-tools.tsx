// Adding snakes and ladders, and the large twin of the chosen one's handles.
import { announce } from "../../kit/speech";
import { Button, IconButton } from "../../kit/ui/button";
import { Select } from "../../kit/ui/options";
import { jumpName } from "../description";
import { say } from "../say";
import { isLadder, type Jump } from "../shapes";
import type { Editor } from "./draft";
import { roomiestLadder, withJump } from "./edits";

interface Props {
  editor: Editor;
  chosen: number | null;
  onChoose(index: number): void;
  onRemove(index: number): void;
}

function Ends({ size, jump, onChange }: { size: number; jump: Jump; onChange(jump: Jump): void }) {
  const [from, to] = jump;
  const squaresBut = (other: number) =>
    Array.from({ length: size }, (_, index) => ({
      value: index + 1,
      label: String(index + 1),
    })).filter(({ value }) => value !== other);
  return (
    <>
      <strong>{say("snakes.maker.kind", { ladder: isLadder(jump) })}</strong>
      <Select
        label={say("snakes.maker.from")}
        value={from}
        options={squaresBut(to)}
        onChange={(square) => onChange([square, to])}
      />
      <span aria-hidden="true">→</span>
      <Select
        label={say("snakes.maker.to")}
        value={to}
        options={squaresBut(from)}
        onChange={(square) => onChange([from, square])}
      />
      <IconButton
        icon="flip"
        label={say("snakes.maker.turn_round")}
        onClick={() => onChange([to, from])}
      />
    </>
  );
}

export function JumpTools({ editor, chosen, onChoose, onRemove }: Props) {
  const { board } = editor.rules;
  const jump = chosen === null ? undefined : board.jumps[chosen];
  const room = roomiestLadder(board);
  const add = (added: Jump) => {
    editor.changeBoard({ ...board, jumps: [...board.jumps, added] });
    onChoose(board.jumps.length);
    announce(jumpName(added));
  };
  return (
    <>
      <div class="snakes-buttons">
        {[false, true].map((ladder) => (
          <Button
            key={ladder}
            icon="plus"
            data-repeats
            aria-label={say("snakes.maker.add", { ladder })}
            disabled={!room}
            onClick={() => room && add(ladder ? room : [room[1], room[0]])}
          >
            {say("snakes.maker.kind", { ladder })}
          </Button>
        ))}
        <IconButton
          icon="undo"
          data-repeats
          label={say("snakes.maker.undo")}
          disabled={!editor.undo}
          onClick={() => editor.undo?.()}
        />
      </div>
      <div class="snakes-jump">
        {jump && chosen !== null ? (
          <>
            <Ends
              size={board.size}
              jump={jump}
              onChange={(moved) => editor.changeBoard(withJump(board, chosen, moved))}
            />
            <IconButton
              icon="trash"
              label={say("snakes.maker.remove")}
              onClick={() => onRemove(chosen)}
            />
          </>
        ) : (
          <small>{say("snakes.maker.how")}</small>
        )}
      </div>
    </>
  );
}
