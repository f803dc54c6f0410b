// Each lesson as a corner of a board.
import { Sketch, SketchArrow, SketchStar } from "../kit/ui/sketch";
import { drawingOf } from "./piece-image";
import { kindOf } from "./placement";

/**
 * Rows of FEN letters, with `*` for a star and `.` for nothing, and then arrows between cells
 * counted from 0. One that is written with `!` is a threat. Other signs are drawn as they are.
 */
const scenes: Readonly<Record<string, string>> = {
  rook: "R",
  bishop: "B",
  queen: "Q",
  knight: "N",
  pawn: "P",
  king: "K",
  three_pawns: "ppp/.../PPP",
  rook_hunt: "pp/R.",
  pawns_alone: "pppp/..../..../PPPP",
  knight_hunt: "pp/NN",
  queen_hunt: "ppp/.../.Q.",
  squares: "3../2*./1..",
  setting_up: "PP/RN",
  worth: "R5/Q9",
  trades: ".r/B. 2>1",
  check: ".k./.../.R. 7!1",
  checkmate: "R.k/.pp/... 0!2",
  stalemate: "k../.../.Q.",
  draws: "k./.K",
  castling: ".../PPP/K.R 6>8",
  no_castling: ".r./.../K.R 1!7",
  en_passant: "*./pP 3>0",
  promotion: ".Q./.../.P. 7>1",
  reading: ".*./.../N.. 6>1",
  writing: "?./P.",
  manners: "Kk/**",
  centre: "..../.**./.**./....",
  develop: "*../P.P/.NB 7>0",
  threats: "..b/.../R.. 2!6",
  planning: "..*/.../R.. 6>0 0>2",
  fork: "k.r/.../.N. 7!0 7!2",
  pin: "..k/.n./B.. 6!4",
  skewer: "..q/.k./B.. 6!4",
  queen_mate: ".k./.Q./.K.",
  rook_mate: "R.k/.../..K 0!2",
  queens_gambit: ".p/PP",
  london: ".P./..B/PP.",
  sicilian: "p../..P/...",
  first_game: "kq/KQ",
};

function Cell({ sign, x, y }: { sign: string; x: number; y: number }) {
  const kind = kindOf(sign);
  if (sign === ".") return null;
  if (sign === "*") return <SketchStar x={x} y={y} radius={0.36} />;
  const placed = `translate(${x - 0.5} ${y - 0.5}) scale(.025)`;
  const colour = sign === sign.toUpperCase() ? "white" : "black";
  return kind ? (
    <use href={drawingOf({ kind, colour })} transform={placed} />
  ) : (
    <text x="20" y="30" font-size="28" font-weight="900" text-anchor="middle" transform={placed}>
      {sign}
    </text>
  );
}

export default function LessonPicture({ lesson }: { lesson: string }) {
  const [rows = "", ...arrows] = (scenes[lesson] ?? "*").split(" ");
  const size = rows.split("/").length;
  const cells = [...rows.replaceAll("/", "")];
  const middle = (cell: number) => ({ x: (cell % size) + 0.5, y: Math.floor(cell / size) + 0.5 });
  return (
    <Sketch size={size}>
      {cells.map((_, cell) => {
        const { x, y } = middle(cell);
        const fill = `var(--chess-${(x + y) % 2 ? "light" : "dark"})`;
        return <rect key={cell} x={x - 0.5} y={y - 0.5} width="1" height="1" style={{ fill }} />;
      })}
      {arrows.map((arrow) => {
        const [from = 0, to = 0] = arrow.split(/[>!]/).map(Number);
        const bad = arrow.includes("!");
        return <SketchArrow key={arrow} from={middle(from)} to={middle(to)} bad={bad} />;
      })}
      {cells.map((sign, cell) => (
        <Cell key={cell} sign={sign} {...middle(cell)} />
      ))}
    </Sketch>
  );
}
