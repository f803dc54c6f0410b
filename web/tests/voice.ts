// A device's voice, which Chromium without a desktop lacks.
import type { Page } from "playwright-core";

/** From the next load on. It says everything at once, or if it is `slow` never gets to the end. */
export async function giveVoice(page: Page, slow = false): Promise<void> {
  await page.addInitScript((isSlow) => {
    const heard: string[] = [];
    class Utterance {
      onstart?: () => void;
      onend?: () => void;
      constructor(readonly text: string) {}
    }
    const synthesis = {
      getVoices: () => [{ lang: "en-GB", localService: true }],
      cancel: () => {},
      speak({ text, onstart, onend }: Utterance) {
        if (text) heard.push(text);
        onstart?.();
        if (!isSlow) onend?.();
      },
    };
    Object.assign(window, { heard, SpeechSynthesisUtterance: Utterance });
    Object.defineProperty(window, "speechSynthesis", { value: synthesis, configurable: true });
  }, slow);
}

/** What has been spoken since this was last asked. */
export function heard(page: Page): Promise<string[]> {
  return page.evaluate(() => (window as unknown as { heard: string[] }).heard.splice(0));
}
