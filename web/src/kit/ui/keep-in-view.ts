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
  const parts = [...list.querySelectorAll(selector)].map((part) => part.getBoundingClientRect());
  const [top, bottom] = [parts[0]?.top, parts.at(-1)?.bottom];
  const box = scroller.getBoundingClientRect();
  if (top === undefined || bottom === undefined) scroller.scrollTop = 0;
  else if (top < box.top || bottom > box.bottom) {
    scroller.scrollTop += top - box.top - Math.max(box.height - (bottom - top), 0) / 2;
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
