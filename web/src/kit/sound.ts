// Quiet sounds, made on the spot.
import { settings } from "./settings";

type Note = readonly [after: number, hertz: number, seconds: number, slideTo?: number];

const run = (gap: number, seconds: number, ...pitches: number[]): Note[] =>
  pitches.map((hertz, index) => [index * gap, hertz, seconds]);

const sounds = {
  hop: [[0, 520, 0.05, 380]],
  move: [[0, 260, 0.08, 130]],
  capture: [
    [0, 340, 0.07, 150],
    [0.07, 200, 0.14, 90],
  ],
  roll: run(0.055, 0.03, 700, 480, 820, 560, 640, 420),
  up: run(0.07, 0.14, 392, 494, 587, 784),
  down: [[0, 620, 0.6, 150]],
  alert: run(0.11, 0.16, 740, 740),
  home: run(0.1, 0.25, 659, 988),
  turn: run(0.13, 0.3, 587, 784),
  refuse: run(0.1, 0.12, 220, 185),
  nudge: run(0.14, 0.07, 300, 300, 300),
  win: run(0.13, 0.45, 523, 659, 784, 1047),
} satisfies Record<string, readonly Note[]>;

export type Sound = keyof typeof sounds;

const firstAnswerMillis = 400;

let audio: AudioContext | undefined;

/** Browsers allow sound only once the page has been touched. */
export function allowSound(): void {
  if (!settings.peek().sound) return;
  if (audio) {
    if (audio.state !== "running") audio.resume().catch(() => {});
    return;
  }
  // Opening the sound device takes a while, so the first tap is answered before it.
  setTimeout(() => {
    audio ??= new AudioContext();
  }, firstAnswerMillis);
}

export function playSound(sound: Sound): void {
  if (!settings.peek().sound || audio?.state !== "running") return;
  const notes: readonly Note[] = sounds[sound];
  for (const [after, hertz, seconds, slideTo] of notes) {
    const start = audio.currentTime + after;
    const tone = new OscillatorNode(audio, { type: "triangle" });
    const loudness = new GainNode(audio, { gain: 0 });
    tone.frequency.setValueAtTime(hertz, start);
    if (slideTo) tone.frequency.exponentialRampToValueAtTime(slideTo, start + seconds);
    loudness.gain.setValueAtTime(0, start);
    loudness.gain.linearRampToValueAtTime(0.12, start + 0.005);
    loudness.gain.exponentialRampToValueAtTime(0.001, start + seconds);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}
