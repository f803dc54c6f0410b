import { useEffect, useRef } from "preact/hooks";

function scrollerOf(element: Element | null): Element | null {
  for (let box = element; box && box !== document.body; box = box.parentElement) {
    if (getComputedStyle(box).overflowY === "auto") return box;
  }
  return null;
}

/** Scrolls a list, and never the page, to its current move whenever `current` changes. */
export function useKeepInView<T extends HTMLElement>(current: unknown) {
  const list = useRef<T>(null);
  useEffect(() => {
    const scroller = scrollerOf(list.current);
    if (!scroller) return;
    const move = list.current?.querySelector("[aria-current]")?.getBoundingClientRect();
    const box = scroller.getBoundingClientRect();
    if (!move) scroller.scrollTop = 0;
    else if (move.top < box.top || move.bottom > box.bottom) {
      scroller.scrollTop += move.top - box.top - (box.height - move.height) / 2;
    }
  }, [current]);
  return list;
}
