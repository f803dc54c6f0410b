/** Fits both A4 and US Letter inside their margins, in CSS pixels. */
const pageHeight = 940;

/** Prints this element alone, in the light theme, shrunk if need be to `fit`. */
function printAlone(element: Element, fit: (page: Element) => number): void {
  document.querySelector(".print-page")?.remove();
  const page = document.createElement("div");
  page.className = "print-page";
  page.dataset.theme = "light";
  page.setAttribute("aria-hidden", "true");
  page.append(element.cloneNode(true));
  // First in the page, so that its SVG gradients are the ones found by id.
  document.body.prepend(page);
  // Smaller type may wrap onto more lines, so it is measured again.
  for (let zoom = 1, tries = 0; tries < 3; tries++) {
    zoom = Math.min(zoom, fit(page));
    page.style.setProperty("zoom", String(zoom));
  }
  addEventListener("afterprint", () => page.remove(), { once: true });
  print();
}

export function printOnePage(element: Element): void {
  printAlone(element, ({ scrollHeight }) => pageHeight / scrollHeight);
}

/** On as many pages as it takes. */
export function printPages(element: Element): void {
  printAlone(element, ({ clientWidth, scrollWidth }) => clientWidth / scrollWidth);
}
