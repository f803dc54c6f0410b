// What is on the analysis board, which outlives the page.
import { signal } from "@preact/signals";
import { stored } from "../../app/kit/storage";
import { type Colour, openingFen } from "../placement";
import { type Listed, readGame } from "./pgn";
import { type Study, studyOf } from "./tree";

const mostUndone = 100;

export const study = stored<Study>("chess-analysis", 1, studyOf(openingFen));
export const bottom = stored<Colour>("chess-analysis-bottom", 1, "white");

/** What the latest game pushed aside, so that Undo brings it back even after a reload. */
const replaced = stored<Study | null>("chess-analysis-replaced", 1, null);

export const earlier = signal<readonly Study[]>([replaced.peek() ?? []].flat());
let latestEdit: string | undefined;

/** Changes in a row with one name, such as the keystrokes of a comment, are undone together. */
export function change(next: Study, edit?: string): void {
  const before = study.peek();
  if (next.tree !== before.tree && (!edit || edit !== latestEdit)) {
    earlier.value = [...earlier.peek(), before].slice(-mostUndone);
  }
  latestEdit = edit;
  study.set(next);
}

export function goTo(at: number | null | undefined): void {
  if (typeof at === "number") change({ tree: study.peek().tree, at });
}

export function undo(): void {
  const before = earlier.peek().at(-1);
  if (!before) return;
  earlier.value = earlier.peek().slice(0, -1);
  latestEdit = undefined;
  if (before === replaced.peek()) replaced.set(null);
  study.set(before);
}

export function replaceStudy(next: Study): void {
  if (study.peek().tree.nodes.length > 1) replaced.set(study.peek());
  change(next);
}

/** Puts a game on the board, or says why not. */
export async function openGame(file: Blob, game?: Listed): Promise<string | null> {
  const reply = await readGame(file, game);
  if (!reply.ok) return reply.error.message;
  const { tags, result, chess960, nodes } = reply;
  replaceStudy({ tree: { tags, result, chess960, nodes }, at: 0 });
  return null;
}
