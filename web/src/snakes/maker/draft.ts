// The board that is being made. It outlives a reload, and so does the way to undo each change.
import { personal } from "../../kit/household/kept";
import { cached } from "../../kit/storage";
import { knownPresets } from "../presets";
import type { Board, Rules } from "../shapes";

export interface Draft {
  name: string;
  rules: Rules;
}

export interface Editor extends Draft {
  /** `continuing` joins the change to the one before, so that a whole drag is undone at once. */
  change(change: Partial<Draft>, continuing?: boolean): void;
  changeBoard(board: Board, continuing?: boolean): void;
  undo: (() => void) | null;
}

const kept = personal<Draft | null>("snakes.draft", null);
const earlier = cached<readonly Draft[]>("snakes.draft-undo", []);
const mostUndone = 200;

export function useEditor(): Editor {
  const draft = kept.value ?? { name: "", rules: knownPresets().classic };
  const change = (changed: Partial<Draft>, continuing = false) => {
    if (!continuing) earlier.update((all) => [...all, draft].slice(-mostUndone));
    kept.set({ ...draft, ...changed });
  };
  const undo = () => {
    kept.set(earlier.peek().at(-1) ?? draft);
    earlier.update((all) => all.slice(0, -1));
  };
  return {
    ...draft,
    change,
    changeBoard: (board, continuing) => change({ rules: { ...draft.rules, board } }, continuing),
    undo: earlier.value.length > 0 ? undo : null,
  };
}
