// Reads a screen to someone who cannot.
import { fallSilent, lastVoiced, type Passage, speakPassages } from "./speech";

const readable = "h1, h2, h3, p, legend, label, a, button";

function isInView(element: Element): boolean {
  const { top, bottom, width } = element.getBoundingClientRect();
  return width > 1 && bottom > 0 && top < innerHeight;
}

function passageOf(element: HTMLElement): Passage {
  // biome-ignore lint/performance/useDomNodeTextContent: only what is shown is read, line by line
  const lines = element.innerText.split("\n").map((line) => line.trim());
  const text = lines.filter(Boolean).join("\n");
  return { text, element, exact: element.closest("[data-exact]") !== null };
}

/** The elements that a screen has marked `data-spoken`, as being all that it has to say. */
export function markedPassages(root: ParentNode): Passage[] {
  return [...root.querySelectorAll<HTMLElement>("[data-spoken]")].map(passageOf);
}

function passagesInView(root: ParentNode): Passage[] {
  return [...root.querySelectorAll<HTMLElement>(readable)]
    .filter((each) => !each.parentElement?.closest(readable))
    .filter((each) => !each.closest("[data-unspoken], .unseen") && isInView(each))
    .map(passageOf);
}

/** What the screen has marked; else what it last said; else all that is in view. */
export function readScreen(): void {
  const sheet = [...document.querySelectorAll("dialog[open]")].at(-1);
  const root = sheet ?? document;
  const repeated = sheet ? [] : lastVoiced().map((text) => ({ text }));
  fallSilent();
  speakPassages(
    [markedPassages(root), repeated].find(({ length }) => length) ?? passagesInView(root),
  );
}
