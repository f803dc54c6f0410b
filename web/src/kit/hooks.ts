import { useLayoutEffect, useRef } from "preact/hooks";

/** The value as of the latest drawing, for a callback that outlives this one. */
export function useLatest<T>(value: T): { readonly current: T } {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}

/** Listens on the window for as long as the component is on screen. */
export function useListener<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): void {
  const latest = useLatest(listener);
  useLayoutEffect(() => {
    const hear = (event: WindowEventMap[Type]) => latest.current(event);
    addEventListener(type, hear);
    return () => removeEventListener(type, hear);
  }, [type]);
}

/** The element's first button takes the focus, and gives it back when the element goes. */
export function useBorrowedFocus() {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const before = document.activeElement;
    element.current?.querySelector("button")?.focus();
    return () => (before instanceof HTMLElement ? before.focus() : undefined);
  }, []);
  return element;
}
