import { useEffect, useRef } from "preact/hooks";

function scrollerOf(element: Element | null): Element | null {
  for (let box = element; box && box !== document.body; box = box.parentElement) {
    if (getComputedStyle(box).overflowY === "auto") return box;
  }
  return null;
}

function reveal(list: Element, selector: string): void {
  const scroller = scrollerOf(list);
  if (!scroller) return;
  const move = list.querySelector(selector)?.getBoundingClientRect();
  const box = scroller.getBoundingClientRect();
  if (!move) scroller.scrollTop = 0;
  else if (move.top < box.top || move.bottom > box.bottom) {
    scroller.scrollTop += move.top - box.top - (box.height - move.height) / 2;
  }
}

/**
 * Scrolls a list, and never the page, to its current move: whenever `current` changes, and when
 * turning the screen uncovers the list or changes its width.
 */
export function useKeepInView<T extends HTMLElement>(
  current: unknown,
  selector = "[aria-current=true]",
) {
  const list = useRef<T>(null);
  useEffect(() => {
    const element = list.current;
    if (!element) return;
    let width = 0;
    // It also reports once at the start, unless the list is hidden.
    const sizes = new ResizeObserver(() => {
      if (element.clientWidth !== width) reveal(element, selector);
      width = element.clientWidth;
    });
    sizes.observe(element);
    return () => sizes.disconnect();
  }, [current, selector]);
  return list;
}
