// A review written into its game, beside whatever notes and variations the game came with.
import { known } from "../analysis/game-list";
import { markOf } from "../analysis/notation";
import type { Node, Tree } from "../analysis/tree";
import { adviceOf } from "../coach/remarks";
import { say } from "../coach/say";
import type { Game } from "./game";
import type { Judged, Review } from "./use-review";
import { nags } from "./verdicts";

const longestVariation = 6;
/** PGN's glyphs up to this number judge the move, and a move keeps the one that it has. */
const lastVerdictNag = 6;

function commented(node: Node, text: string): Node {
  const own = node.comment?.replace(text, "").trim();
  return { ...node, comment: own ? `${own} ${text}` : text };
}

function withVerdict(node: Node, { verdict, why, eval: score }: Judged): Node {
  const nag = verdict && nags[verdict];
  const scored = score ? { ...node, eval: score } : node;
  if (!nag || !why) return scored;
  const { text, shapes } = adviceOf(why.reason);
  const own = node.nags ?? [];
  return {
    ...commented(scored, text),
    nags: own.some((other) => other > 0 && other <= lastVerdictNag) ? own : [nag, ...own],
    marks: [...new Set([...(node.marks ?? []), ...shapes.map(markOf)])],
  };
}

/** The new variations have moves but no positions, so it is fit only to be written out. */
export function annotated({ tree, line }: Game, { moves, summary }: Review): Tree {
  const nodes = [...tree.nodes];
  const lastBook = moves.filter(({ verdict }) => verdict === "book").pop();
  for (const move of moves) {
    const node = line[move.index + 1];
    if (!node) continue;
    nodes[tree.nodes.indexOf(node)] = withVerdict(
      move === lastBook ? commented(node, say("chess.coach.last_book")) : node,
      move,
    );
    let { parent } = node;
    const isThere = nodes.some(
      (other) => other.parent === parent && other.uci === move.best.uci[0],
    );
    if (!move.why || isThere) continue;
    for (const uci of move.best.uci.slice(0, longestVariation)) {
      parent = nodes.push({ parent, uci, fen: "", check: false }) - 1;
    }
  }
  const opening = summary?.opening && { ECO: summary.opening.eco, Opening: summary.opening.name };
  const Annotator = known(tree.tags.Annotator) || "Parlour";
  return { ...tree, tags: { ...opening, ...tree.tags, Annotator }, nodes };
}
