import { Chessboard } from "cm-chessboard/src/Chessboard.js";
import { PieceRotation } from "cm-chessboard/src/extensions/piece-rotation/PieceRotation.js";
import { useLayoutEffect, useRef } from "preact/hooks";
import { sprite } from "../piece-image";
import type { Colour, Square } from "../placement";

interface Props {
  /** The first field of a FEN. */
  position: string;
  bottom: Colour;
  /** How long the pieces take to reach a new position. */
  glideMs: number;
  /** The square whose piece is in the player's hand. */
  lifted: Square | null;
  /** Turns the far side's pieces towards a player who sits there. */
  facing: boolean;
}

/** The layer of pieces, which cm-chessboard draws and animates. */
export function Pieces(props: Props) {
  const { position, bottom, lifted, facing } = props;
  const element = useRef<HTMLDivElement>(null);
  const board = useRef<Chessboard | null>(null);
  const gliding = useRef<Chessboard | null>(null);
  const latest = useRef(props);
  latest.current = props;

  // Its own way of turning round takes two animations, so a flip starts afresh.
  useLayoutEffect(() => {
    if (!element.current) return;
    const made = new Chessboard(element.current, {
      position: latest.current.position,
      orientation: bottom === "white" ? "w" : "b",
      style: { showCoordinates: false, animationDuration: 0, pieces: { file: sprite } },
      extensions: facing ? [{ class: PieceRotation }] : [],
    });
    const far = bottom === "white" ? "b" : "w";
    if (facing) void made.setPiecesRotation(180, { color: far, animated: false });
    board.current = made;
    return () => {
      board.current = null;
      made.destroy();
    };
  }, [bottom, facing]);

  // One glide at a time, always to the newest position, so that the picture cannot fall behind.
  useLayoutEffect(() => {
    const current = board.current;
    if (!current || gliding.current === current) return;
    gliding.current = current;
    void (async () => {
      let shown: string | null = null;
      while (board.current === current && shown !== latest.current.position) {
        shown = latest.current.position;
        current.props.style.animationDuration = latest.current.glideMs;
        await current.setPosition(shown, true);
      }
      if (gliding.current === current) gliding.current = null;
    })();
  }, [position]);

  useLayoutEffect(() => {
    const piece = element.current?.querySelector(`g[data-square="${lifted}"]`);
    piece?.classList.add("lifted");
    return () => piece?.classList.remove("lifted");
  }, [lifted]);

  return <div class="chess-pieces" ref={element} aria-hidden="true" />;
}
