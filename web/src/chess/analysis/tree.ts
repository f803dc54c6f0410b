// A game with its variations, as the PGN services read and write it.

export interface Node {
  /** An earlier node's index. Among nodes with one parent, the first carries on the line. */
  parent: number | null;
  fen: string;
  check: boolean;
  san?: string;
  uci?: string;
  comment?: string;
  before?: string;
  nags?: number[];
  clock_ms?: number;
  eval?: { cp?: number; mate?: number };
  marks?: string[];
}

export interface Tree {
  tags: Record<string, string>;
  result: string;
  chess960: boolean;
  nodes: Node[];
}

/** A tree and the node that is on the board. */
export interface Study {
  tree: Tree;
  at: number;
}

export function studyOf(fen: string, check = false, chess960 = false): Study {
  return {
    tree: { tags: {}, result: "*", chess960, nodes: [{ parent: null, fen, check }] },
    at: 0,
  };
}

export function nodeAt({ nodes }: Tree, index: number): Node {
  const node = nodes[index];
  if (!node) throw new RangeError(`no node ${index}`);
  return node;
}

/** Each node's continuations, the main one first. */
export function branches({ nodes }: Tree): number[][] {
  const children = nodes.map((): number[] => []);
  for (const [index, { parent }] of nodes.entries()) {
    if (parent !== null) children[parent]?.push(index);
  }
  return children;
}

export function endOfLine(children: number[][], from: number): number {
  let index = from;
  for (let next = children[index]?.[0]; next !== undefined; next = children[index]?.[0]) {
    index = next;
  }
  return index;
}

/** The nodes from the start to this one. */
export function lineTo(tree: Tree, index: number): Node[] {
  const line = [];
  for (let at: number | null = index; at !== null; at = nodeAt(tree, at).parent) {
    line.push(nodeAt(tree, at));
  }
  return line.reverse();
}

/** The node of another tree that the same moves lead to, or as far as they do. */
export function sameNodeIn(other: Tree, { tree, at }: Study): number {
  let index = 0;
  for (const { uci } of lineTo(tree, at).slice(1)) {
    const next = other.nodes.findIndex((node) => node.parent === index && node.uci === uci);
    if (next < 0) break;
    index = next;
  }
  return index;
}

export const mainLine = (tree: Tree): Node[] => lineTo(tree, endOfLine(branches(tree), 0));

/** The first move of the variation that a node is in; `null` on the main line. */
export function startOfVariation(tree: Tree, children: number[][], from: number): number | null {
  let index = from;
  for (let up = nodeAt(tree, index).parent; up !== null; up = nodeAt(tree, index).parent) {
    if (children[up]?.[0] !== index) return index;
    index = up;
  }
  return null;
}

/** Plays a move, following it if the tree already has it. */
export function withMove({ tree }: Study, node: Node): Study {
  const known = tree.nodes.findIndex((old) => old.parent === node.parent && old.uci === node.uci);
  if (known >= 0) return { tree, at: known };
  return { tree: { ...tree, nodes: [...tree.nodes, node] }, at: tree.nodes.length };
}

export function withNotes({ tree, at }: Study, notes: Partial<Node>): Study {
  const nodes = tree.nodes.map((node, index) => (index === at ? { ...node, ...notes } : node));
  return { tree: { ...tree, nodes }, at };
}

/** Lists the nodes afresh, in the order of `children`, dropping any that it leaves out. */
function relisted(tree: Tree, children: number[][], at: number): Study {
  const order = [0];
  for (const index of order) order.push(...(children[index] ?? []));
  const moved = new Map(order.map((old, index) => [old, index]));
  const nodes = order.map((old) => {
    const node = nodeAt(tree, old);
    return { ...node, parent: moved.get(node.parent ?? -1) ?? null };
  });
  return { tree: { ...tree, nodes }, at: moved.get(at) ?? 0 };
}

/** The current variation changes places with the line that it branches from. */
export function promoted({ tree, at }: Study): Study {
  const children = branches(tree);
  const start = startOfVariation(tree, children, at);
  if (start === null) return { tree, at };
  const parent = nodeAt(tree, start).parent ?? 0;
  children[parent] = [start, ...(children[parent] ?? []).filter((child) => child !== start)];
  return relisted(tree, children, at);
}

/** Deletes the current move and all that follows it. */
export function pruned({ tree, at }: Study): Study {
  const parent = nodeAt(tree, at).parent;
  if (parent === null) return { tree, at };
  const children = branches(tree).map((list) => list.filter((child) => child !== at));
  return relisted(tree, children, parent);
}
