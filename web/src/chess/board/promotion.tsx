import { useRef } from "preact/hooks";
import { useBorrowedFocus, useListener } from "../../kit/hooks";
import { IconButton } from "../../kit/ui/button";
import { useCloseOnBack } from "../../kit/ui/dialog";
import { PieceImage } from "../piece-image";
import { type Colour, letters } from "../placement";
import { say } from "../say";

const choices = ["queen", "rook", "bishop", "knight"] as const;

interface Props {
  colour: Colour;
  upsideDown: boolean;
  /** The piece's letter in UCI, or null if the pawn is put back. */
  onChoose(letter: string | null): void;
}

/** The arrow keys go round the pieces. */
function moveFocus(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const by = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
  if (!by) return;
  event.preventDefault();
  const pieces = [...event.currentTarget.querySelectorAll("button")].slice(0, choices.length);
  const at = pieces.findIndex((piece) => piece.matches(":focus"));
  pieces.at((at + by) % pieces.length)?.focus();
}

export function Promotion({ colour, upsideDown, onChoose }: Props) {
  const picker = useBorrowedFocus();
  // The tap that opens the picker ends as a click on whatever has appeared under the finger.
  const pressed = useRef(false);
  // That tap would also take the focus away.
  useListener("mousedown", (event) => pressed.current || event.preventDefault());
  useCloseOnBack(() => onChoose(null));
  const choose = (event: MouseEvent, letter: string | null) => {
    if (pressed.current || event.detail === 0) onChoose(letter);
  };
  return (
    <div
      ref={picker}
      class={upsideDown ? "chess-promotion turned" : "chess-promotion"}
      role="dialog"
      aria-label={say("chess.screen.promote")}
      onPointerDown={() => {
        pressed.current = true;
      }}
      onKeyDown={(event) => {
        event.stopPropagation();
        if (event.key === "Escape") onChoose(null);
        else moveFocus(event);
      }}
    >
      <div class="card">
        <strong>{say("chess.screen.promote")}</strong>
        {choices.map((kind) => (
          <button key={kind} type="button" onClick={(event) => choose(event, letters[kind])}>
            <PieceImage piece={{ colour, kind }} />
            {say("chess.screen.kind", { value: kind })}
          </button>
        ))}
        <IconButton
          icon="close"
          label={say("chess.screen.put_back")}
          onClick={(event) => choose(event, null)}
        />
      </div>
    </div>
  );
}
