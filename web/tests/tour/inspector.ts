// Looks at each screen of a journey as a tester would.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { pseudo } from "../../pseudo.mjs";
import { axeViolations, laptop, phone, phoneOnSide } from "../harness";

const pictures = process.env.PARLOUR_PICTURES;

/** Runs in the page. */
function brokenLayout(): string[] {
  const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
  const faults = scrollWidth > clientWidth ? ["the page scrolls sideways"] : [];
  if (document.querySelector(".table") && scrollHeight > clientHeight) {
    faults.push("the table does not fit");
  }
  const holders = "button, a, label, h1, h2, h3, p, summary, .sheet";
  for (const one of document.querySelectorAll<HTMLElement>(holders)) {
    const { textOverflow, display } = getComputedStyle(one);
    if (one.clientWidth < 5 || display === "inline" || textOverflow === "ellipsis") continue;
    if (one.textContent && one.scrollWidth > one.clientWidth + 2) {
      faults.push(
        `“${one.textContent.slice(0, 40)}” spills out of ${one.tagName}.${one.className}`,
      );
    }
  }
  return faults;
}

/** Runs in the page. The browser joins lists, and chess's openings have only English names. */
function plainWords(): string[] {
  const texts = [document.title];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const within = walker.currentNode.parentElement;
    if (!within?.closest("noscript, code, textarea, [lang=en]")) {
      texts.push(walker.currentNode.textContent ?? "");
    }
  }
  for (const name of ["aria-label", "title", "placeholder", "alt"]) {
    for (const one of document.querySelectorAll(`[${name}]`)) {
      texts.push(one.getAttribute(name) ?? "");
    }
  }
  const isPlain = (word: string) =>
    /^[A-Z]?[a-z]{3,}$/.test(word) && /[aeiouy]/.test(word) && word !== "and";
  const credits = /Nunito|Preact|Miller|Haack|noble-hashes/;
  return texts.filter(
    (text) =>
      !credits.test(text) &&
      !text.includes(location.host) &&
      text.split(/[^\p{L}\d/]+/u).some(isPlain),
  );
}

export class Inspector {
  readonly faults = new Set<string>();

  constructor(private readonly language: "english" | "pseudo") {}

  /** Some English of the catalogue's, as this run's screens have it. */
  readonly said = (text: string): string => (this.language === "pseudo" ? pseudo(text) : text);

  /** At every size. With $PARLOUR_PICTURES it is done in both themes, and each view is saved. */
  async look(page: Page, screen: string): Promise<void> {
    const own = page.viewportSize() ?? phone.viewport;
    const note = (where: string, faults: string[]) => {
      for (const fault of faults) this.faults.add(`${screen}, ${where}: ${fault}`);
    };
    await page.locator(".loading").first().waitFor({ state: "detached" });
    if (this.language === "pseudo") note("not in the catalogue", await page.evaluate(plainWords));
    const inBoth = pictures && this.language === "english";
    for (const colorScheme of inBoth ? (["dark", "light"] as const) : (["light"] as const)) {
      await page.emulateMedia({ colorScheme });
      for (const { viewport } of [laptop, phoneOnSide, phone]) {
        const view = `${viewport.width}-${colorScheme}`;
        await page.setViewportSize(viewport);
        await page.evaluate(() => new Promise(requestAnimationFrame));
        note(view, await page.evaluate(brokenLayout));
        if (inBoth || (this.language === "english" && viewport === phone.viewport)) {
          note(view, await axeViolations(page));
        }
        if (!pictures) continue;
        mkdirSync(pictures, { recursive: true });
        await page.screenshot({ path: join(pictures, `${this.language}-${view}-${screen}.png`) });
      }
    }
    await page.setViewportSize(own);
  }
}
