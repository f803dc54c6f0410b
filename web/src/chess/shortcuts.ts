import { useListener } from "../kit/hooks";

/** Whether a key or a paste is meant for a field or an open sheet, rather than for the page. */
export function isSpokenFor({ target }: Event): boolean {
  const inField = target instanceof Element && target.closest("input, textarea, select");
  return Boolean(inField || document.querySelector("dialog[open]"));
}

/** Keys that work anywhere on the page, by their `key`. */
export function useShortcuts(actions: Record<string, () => void>): void {
  useListener("keydown", (event) => {
    const action = actions[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey || isSpokenFor(event)) return;
    event.preventDefault();
    action();
  });
}
