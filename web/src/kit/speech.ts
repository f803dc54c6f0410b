// Sentences for ears: the screen reader's live region, and the device's own voice.
import { signal } from "@preact/signals";
import { settings } from "./settings";

const mostAnnounced = 6;
let count = 0;

export const announced = signal<readonly { id: number; sentence: string }[]>([]);

/** Only a local voice will do: any other sends the players' names to its maker. */
export function localVoice(): SpeechSynthesisVoice | undefined {
  const voices = globalThis.speechSynthesis?.getVoices().filter((voice) => voice.localService);
  const language = document.documentElement.lang;
  return (
    voices?.find((voice) => voice.lang === language) ??
    voices?.find((voice) => voice.lang.startsWith(language.slice(0, 2)))
  );
}

let unlocked = false;

/** Call it from a tap. iOS keeps a page silent until it has spoken from one, if only nothing. */
export function allowSpeech(): void {
  if (unlocked || !settings.peek().speech || !globalThis.speechSynthesis) return;
  unlocked = true;
  speechSynthesis.speak(new SpeechSynthesisUtterance(""));
}

/** Says it aloud, if the player has asked for that. */
export function speak(sentence: string): void {
  const local = settings.peek().speech && localVoice();
  if (!local) return;
  // The voice must not fall behind the game.
  if (speechSynthesis.pending) speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(sentence), { voice: local }));
}

/** Tells a screen reader, without showing or speaking it. */
export function announce(sentence: string): void {
  announced.value = [...announced.peek(), { id: ++count, sentence }].slice(-mostAnnounced);
}

/** Both announces it and says it aloud. */
export function voice(sentence: string): void {
  announce(sentence);
  speak(sentence);
}
