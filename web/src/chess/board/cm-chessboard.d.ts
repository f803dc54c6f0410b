// The package ships no types. These are the parts of it that we use.

declare module "cm-chessboard/src/Chessboard.js" {
  interface Props {
    position: string;
    orientation: "w" | "b";
    style: { showCoordinates: boolean; animationDuration: number; pieces: { file: string } };
    extensions: { class: unknown }[];
  }

  export class Chessboard {
    constructor(element: HTMLElement, props: Props);
    props: Props;
    setPosition(fen: string, animated: boolean): Promise<void>;
    setPiecesRotation(angle: number, props: { color: "w" | "b"; animated: boolean }): Promise<void>;
    destroy(): void;
  }
}

declare module "cm-chessboard/src/extensions/piece-rotation/PieceRotation.js" {
  export const PieceRotation: unknown;
}
