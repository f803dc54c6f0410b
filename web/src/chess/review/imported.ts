import { address, navigate } from "../../kit/navigation";
import { cached } from "../../kit/storage";
import type { Tree } from "../analysis/tree";

const reviewPath = "/chess/review";

/** The latest game to be brought in for review, which outlives the page. */
export const imported = cached<Tree | null>("chess-review", null);

export function reviewTree(tree: Tree): void {
  imported.set(tree);
  const { pathname, search } = address.peek();
  navigate(reviewPath, { replace: pathname + search === reviewPath });
}
