// Shows a table's events one at a time, at a pace that people can follow.
import { batch, signal } from "@preact/signals";
import type { GameScreens, Match, Motion } from "../../kit/contract";
import { brisk, Stage } from "../../kit/motion";
import type { TableEvent } from "../../kit/protocol";
import { playSound } from "../../kit/sound";
import { voice } from "../../kit/speech";
import { continued, emptyStory, type Line, type Roll, type Story, stepOf } from "./story";

/** What is being shown now. */
interface Beat {
  seat: number;
  roll: Roll | null;
  forStarter: boolean;
  tumbling: boolean;
  /** Told once the dice have landed. */
  line: Line | null;
}

type Shown = TableEvent & { type: "played" | "starter_rolled" };

/** With more steps than this to catch up on, the oldest are not shown moving. */
const longestBacklog = 6;
const tumbleMillis = 440;
const readMillis = 180;
const starterMillis = 450;

const takesTime = (event: TableEvent): event is Shown =>
  event.type === "played" || event.type === "starter_rolled";

/** Whether the step that came just before these events is taken back by one of them. */
function isUndoneBy(later: readonly TableEvent[]): boolean {
  let above = 0;
  return later.some((event) => {
    if (event.type === "played") above++;
    if (event.type === "taken_back") above -= event.steps;
    return above < 0;
  });
}

export class Playback {
  readonly story = signal(emptyStory);
  readonly beat = signal<Beat | null>(null);
  /** How many steps lead to the position that is being looked back at. */
  readonly looking = signal<number | null>(null);
  /** The latest event to be shown as it happened. */
  readonly fresh = signal<TableEvent | null>(null);
  private readonly queue: TableEvent[] = [];
  private taken: number;
  private draining = false;
  private closed = false;
  readonly stage = new Stage();
  /** Aborted if the step that is being shown is taken back. */
  private showing = new AbortController();

  constructor(
    past: readonly TableEvent[],
    private readonly screens: GameScreens,
    private readonly match: () => Match,
    private readonly isMine: (seat: number) => boolean,
  ) {
    this.taken = past.length;
    this.story.value = past.reduce((story, event) => this.after(story, event), emptyStory);
  }

  readonly lookAt = (shown: number | null): void => {
    const latest = shown === null || shown >= this.story.peek().steps.length;
    this.stage.skip();
    this.looking.value = latest ? null : Math.max(shown, 0);
  };

  /** Takes the whole log, and shows what is new in it. */
  follow(events: readonly TableEvent[]): void {
    this.queue.push(...events.slice(this.taken));
    this.taken = events.length;
    if (!this.draining) return void this.drain();
    if (!isUndoneBy(this.queue)) return;
    this.showing.abort();
    this.stage.skip();
  }

  close(): void {
    this.closed = true;
    this.stage.skip();
  }

  private after(story: Story, event: TableEvent): Story {
    return continued(story, event, this.screens, this.match());
  }

  private backlog(): number {
    return this.queue.filter(takesTime).length;
  }

  private async drain(): Promise<void> {
    this.draining = true;
    for (let event = this.queue.shift(); event && !this.closed; event = this.queue.shift()) {
      const before = this.story.peek();
      const story = this.after(before, event);
      const last = story.lines.at(-1);
      const line = last?.number === event.number ? last : null;
      const hurried =
        this.backlog() > longestBacklog || (takesTime(event) && isUndoneBy(this.queue));
      if (takesTime(event) && !hurried) await this.show(event, before, line).catch(reportError);
      else if (!hurried && line) voice(line.text);
      batch(() => {
        this.story.value = story;
        this.fresh.value = event;
        if (this.backlog() === 0) this.beat.value = null;
        if ((this.looking.peek() ?? -1) >= story.steps.length) this.looking.value = null;
      });
    }
    this.draining = false;
  }

  private async show(event: Shown, before: Story, line: Line | null): Promise<void> {
    const isComputer = this.match().players[event.seat]?.kind === "computer";
    const tempo = isComputer && this.screens.hasDice ? brisk : 1;
    const motion = this.stage.start(() => this.backlog(), tempo);
    this.showing = new AbortController();
    const takenBack = this.showing.signal;
    if (this.looking.peek() !== null) motion.skip();
    const { seat, dice } = event;
    const roll = dice ? { seat, dice } : null;
    const tumbling = event.proof !== undefined;
    const forStarter = event.type === "starter_rolled";
    this.beat.value = { seat, roll, forStarter, tumbling, line: null };
    // Lets the board draw the position that this step starts from.
    await Promise.resolve();
    if (tumbling) await this.tumble(motion);
    const step = event.type === "played" ? stepOf(before, event) : null;
    const text = step && this.isMine(seat) && this.screens.narrateStart?.(step, this.match());
    const first = line && text ? { ...line, text } : line;
    this.beat.value = { seat, roll, forStarter, tumbling: false, line: first };
    if (first) voice(first.text);
    if (roll) await motion.wait(step ? readMillis : starterMillis);
    const isWatched = this.looking.peek() === null && !this.closed && !takenBack.aborted;
    if (step && isWatched) await this.stage.animate(step, motion, takenBack);
    if (line && first !== line && !takenBack.aborted) voice(line.text);
  }

  private tumble(motion: Motion): Promise<void> {
    playSound("roll");
    return motion.wait(tumbleMillis);
  }
}
