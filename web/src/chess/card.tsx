import "./card.css";
import words from "../../../words/en/chess-card.json";
import { defineGame, type ThumbnailProps } from "../kit/contract";
import { catalogue } from "../kit/words";
import type { Chess } from "./api";
import { puzzleOf } from "./exercises/daily";
import { countDue } from "./exercises/practice";
import { solvedIds, suitedDifficulty } from "./exercises/results";
import { LooksChoice } from "./looks-choice";
import { drawingOf } from "./piece-image";
import { openingFen, placeOf, readPlacement } from "./placement";
import { seatNaming } from "./seats";

const say = catalogue(words);

const darkSquares = [0, 1, 2, 3, 4, 5, 6, 7]
  .map((row) => `M${row % 2 ? 0 : 40} ${row * 40 + 20}H320`)
  .join("");

function Thumbnail({ game }: ThumbnailProps<Chess>) {
  return (
    <svg class="chess-thumbnail" viewBox="0 0 320 320" aria-hidden="true">
      <rect width="320" height="320" />
      <path d={darkSquares} stroke-width="40" stroke-dasharray="40" />
      {[...readPlacement(game?.position.fen ?? openingFen)].map(([square, piece]) => {
        const { column, row } = placeOf(square, "white");
        return <use key={square} href={drawingOf(piece)} x={column * 40} y={row * 40} />;
      })}
    </svg>
  );
}

export const chess = defineGame<Chess>({
  id: "chess",
  name: say("chess.card.name"),
  blurb: say("chess.card.blurb"),
  ...seatNaming,
  Thumbnail,
  Settings: LooksChoice,
  load: () => import("./screens"),
  lessons: () => import("./lessons"),
  lessonPicture: () => import("./lesson-picture"),
  puzzleOf,
  credits: [
    {
      work: say("chess.card.pieces"),
      author: "Cburnett, Rfc1394, Stefan Haack",
      licence: "CC BY-SA 3.0",
      address: "https://commons.wikimedia.org/wiki/Category:SVG_chess_pieces/Standard",
    },
  ],
  reviewAt: (table) => `/chess/review?table=${table}`,
  pages: [
    {
      path: "puzzles",
      title: say("chess.card.puzzles"),
      learn: say("chess.card.puzzles_about"),
      icon: "bulb",
      progress: (person) =>
        say("chess.card.puzzles_progress", {
          count: solvedIds(person).size,
          level: suitedDifficulty(person),
        }),
      load: () => import("./exercises/puzzles-page"),
    },
    {
      path: "practice",
      title: say("chess.card.practice"),
      learn: say("chess.card.practice_about"),
      icon: "rematch",
      due: countDue,
      progress: (person) => say("chess.card.practice_progress", { count: countDue(person) }),
      load: () => import("./exercises/practice-page"),
    },
    {
      path: "review",
      title: say("chess.card.review"),
      learn: say("chess.card.review_about"),
      icon: "chart",
      load: () => import("./review/page"),
    },
    {
      path: "endings",
      title: say("chess.card.endings"),
      learn: say("chess.card.endings_about"),
      icon: "flag",
      load: () => import("./endings/page"),
    },
    {
      path: "analysis",
      title: say("chess.card.analysis"),
      icon: "search",
      load: () => import("./analysis/page"),
    },
    {
      path: "editor",
      title: say("chess.card.editor"),
      icon: "edit",
      load: () => import("./editor/page"),
    },
  ],
});
