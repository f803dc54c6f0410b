import words from "../../../words/en/chess-card.json";
import { Choice } from "../kit/ui/options";
import { catalogue } from "../kit/words";
import { board, boards, pieces } from "./looks";
import { drawingOf } from "./piece-image";

const say = catalogue(words);

function Sample({ wood = board.value, set = pieces.value }) {
  return (
    <svg
      class="chess-thumbnail chess-sample"
      data-chess-board={wood}
      viewBox="0 0 80 80"
      aria-hidden="true"
    >
      <rect width="80" height="80" />
      <path d="M40 20h40M0 60h40" stroke-width="40" />
      <use href={drawingOf({ colour: "black", kind: "knight" }, set)} />
      <use href={drawingOf({ colour: "white", kind: "queen" }, set)} y="40" />
      <use href={drawingOf({ colour: "white", kind: "pawn" }, set)} x="40" y="40" />
    </svg>
  );
}

export function LooksChoice() {
  return (
    <>
      <Choice
        label={say("chess.card.board")}
        options={boards.map((value) => ({
          value,
          label: say("chess.card.boards", { value }),
          picture: <Sample wood={value} />,
        }))}
        value={board.value}
        onChange={board.set}
      />
      <Choice
        label={say("chess.card.piece_set")}
        options={(["standard", "friendly"] as const).map((value) => ({
          value,
          label: say("chess.card.piece_sets", { value }),
          picture: <Sample set={value} />,
        }))}
        value={pieces.value}
        onChange={pieces.set}
      />
    </>
  );
}
