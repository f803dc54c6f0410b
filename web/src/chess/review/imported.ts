import { address, navigate } from "../../kit/navigation";
import { stored } from "../../kit/storage";
import type { Tree } from "../analysis/tree";

const reviewPath = "/chess/review";

/** The latest game to be brought in for review, which outlives the page. */
export const imported = stored<Tree | null>("chess-review", 1, null);

export function reviewTree(tree: Tree): void {
  imported.set(tree);
  const { pathname, search } = address.peek();
  navigate(reviewPath, { replace: pathname + search === reviewPath });
}
