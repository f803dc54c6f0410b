// A review written into its game, beside whatever notes and variations the game came with.
import { markOf } from "../analysis/notation";
import type { Node, Tree } from "../analysis/tree";
import { adviceOf } from "../coach/remarks";
import { say } from "../coach/say";
import type { Game } from "./game";
import type { Judged, Review } from "./use-review";
import { nags } from "./verdicts";

const longestVariation = 6;
/** PGN's glyphs up to this number judge the move, and a move has one at most. */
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
  return {
    ...commented(scored, text),
    nags: [nag, ...(node.nags ?? []).filter((other) => other > lastVerdictNag)],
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
    const known = nodes.some((other) => other.parent === parent && other.uci === move.best.uci[0]);
    if (!move.why || known) continue;
    for (const uci of move.best.uci.slice(0, longestVariation)) {
      parent = nodes.push({ parent, uci, fen: "", check: false }) - 1;
    }
  }
  const opening = summary?.opening && { ECO: summary.opening.eco, Opening: summary.opening.name };
  return { ...tree, tags: { ...opening, ...tree.tags, Annotator: "Parlour" }, nodes };
}
