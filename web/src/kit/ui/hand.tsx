// A hand that shows what to tap. It lies over the page, and taps go through it.
import "./hand.css";
import { useEffect, useRef } from "preact/hooks";

const dwellMillis = 1300;
/** How often it looks where its target is, which may have moved or only just appeared. */
const followMillis = 100;

function aim(hand: HTMLElement, at: readonly string[], elapsed: number): void {
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const targets = at.flatMap((selector) => document.querySelector(selector) ?? []);
  const target = targets[isStill ? 0 : Math.floor(elapsed / dwellMillis) % targets.length];
  const box = target?.getBoundingClientRect();
  hand.hidden = !box?.width;
  if (!box) return;
  // A little off the middle, and on a wide button past its words, so that it hides nothing.
  const x = box.right - (box.width > 3 * box.height ? box.height : 0.4 * box.width);
  const y = box.top + 0.62 * box.height;
  const height = hand.querySelector("svg")?.clientHeight ?? 0;
  hand.style.transform = `translate(${x}px, ${y}px)`;
  hand.dataset.from =
    y + height > innerHeight ? "above" : x + height > innerWidth ? "left" : "right";
}

/** Taps the first match of each selector in turn. With reduced motion it rests on the first. */
export function Hand({ at }: { at: readonly string[] }) {
  const hand = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const began = performance.now();
    const follow = () => hand.current && aim(hand.current, at, performance.now() - began);
    follow();
    const timer = setInterval(follow, followMillis);
    return () => clearInterval(timer);
  }, [at.join()]);
  return (
    <div class="hand" ref={hand} aria-hidden="true" data-at={at.join(" | ")} hidden>
      <i />
      <svg viewBox="0 0 48 60" aria-hidden="true">
        <path d="M12 6a4.5 4.5 0 0 1 9 0v15a4 4 0 0 1 8 1a4 4 0 0 1 8 2a3.7 3.7 0 0 1 7.5 2v11c0 6-3 8-4.5 13H17C14 44 8 41 3 32c-2-4 3-7 6-3l3 4z" />
        <path class="hand-creases" d="M21 21v8M29 22v8M37 24v7" />
        <rect x="14.5" y="49" width="28" height="9" rx="3.5" />
      </svg>
    </div>
  );
}
