// The board of a review: looking through the game, and trying one go of it again.
import { signal } from "@preact/signals";
import { type RefereeReply, referee } from "../../kit/api";
import type { Refusal, Shapes, Step, Table } from "../../kit/contract";
import { Stage } from "../../kit/motion";
import { keepPlace, placeIn } from "../../kit/review/place";
import { announce, voice } from "../../kit/speech";
import { positionAfter } from "../table/story";
import type { Reviewed } from "./reviewed";

/** One roll and its moves, played afresh from where the board was left. Nothing is stored. */
export interface Trial {
  seat: number;
  steps: readonly Step[];
  live: RefereeReply<Shapes>;
  chances: readonly number[];
  /** What the best play of the roll would leave, once there has been a choice. */
  best: number | null;
  over: boolean;
}

export class Replay {
  readonly shown;
  readonly trial = signal<Trial | null>(null);
  readonly remark = signal<{ text: string; refusal: Refusal | null } | null>(null);
  private readonly busy = signal(false);
  private readonly stage = new Stage();
  /** Counts what has been asked for, so that a late answer or animation changes nothing. */
  private asked = 0;

  constructor(readonly game: Reviewed) {
    const last = game.story.steps.length;
    this.shown = signal(Math.min(placeIn(game.state.id).shown ?? last, last));
  }

  get chances(): readonly number[] {
    return this.trial.value?.chances ?? this.game.review.chances[this.shown.value] ?? [];
  }

  get next(): Step | undefined {
    return this.game.story.steps[this.shown.value];
  }

  readonly lookAt = (wanted: number | null): void => {
    const last = this.game.story.steps.length;
    this.interrupt();
    this.trial.value = null;
    this.show(Math.max(0, Math.min(wanted ?? last, last)));
  };

  /** Shows what was played next, to the end of that roll. */
  async watch(): Promise<void> {
    const asked = this.interrupt();
    for (let step = this.next; step; step = this.next?.kind === "move" ? this.next : undefined) {
      announce(this.game.screens.narrate(step, this.game));
      await this.stage.animate(step, this.stage.start());
      if (asked !== this.asked) return;
      this.show(this.shown.value + 1);
    }
  }

  /** The trial player's chance in the real game, once the same roll had been played. */
  get realChance(): number {
    const { story, review } = this.game;
    let end = this.shown.value + 1;
    while (story.steps[end]?.kind === "move") end++;
    return review.chances[end]?.[this.next?.seat ?? 0] ?? 0;
  }

  async tryAgain(): Promise<void> {
    const seat = this.next?.seat;
    const asked = this.interrupt();
    const reply = await this.ask([]);
    if (asked !== this.asked || !reply || seat === undefined) return;
    this.trial.value = this.trialAt(reply, { seat, steps: [], best: null });
  }

  get table(): Table {
    const { rules, start, players, state, story } = this.game;
    const trial = this.trial.value;
    const shown = this.shown.value;
    const steps = trial ? [...story.steps.slice(0, shown), ...trial.steps] : story.steps;
    const trying = trial !== null && !trial.over;
    return {
      rules,
      start,
      players,
      id: `${state.id}/review/${this.asked}`,
      position: trial ? trial.live.position : positionAfter(story, shown),
      live: trial?.live ?? state,
      steps,
      shown: trial ? steps.length : shown,
      lookingBack: !trial && shown < steps.length,
      lookAt: this.lookAt,
      settled: trial ? !this.busy.value : shown === steps.length,
      seat: trying ? trial.seat : null,
      mine: trying ? [trial.seat] : [],
      canAct: trying && !this.busy.value,
      act: (action) => this.act(action),
      takeHint: async () => true,
      coached: false,
      timeLeft: () => Infinity,
      refusal: this.remark.value?.refusal ?? null,
      tell: (text) => this.tell(text),
      viewpoint: players.find(({ kind }) => kind === "human")?.seat ?? 0,
      setViewpoint: () => {},
      faceToFace: false,
      television: false,
      animateWith: this.stage.animateWith,
    };
  }

  private show(shown: number): void {
    this.shown.value = shown;
    keepPlace(this.game.state.id, { shown });
  }

  private interrupt(): number {
    this.stage.skip();
    this.remark.value = null;
    this.busy.value = false;
    return ++this.asked;
  }

  private tell(text: string, refusal: Refusal | null = null): void {
    this.remark.value = text ? { text, refusal } : null;
    voice(text);
  }

  private async ask(tried: readonly string[]): Promise<RefereeReply<Shapes> | null> {
    const { state, rules, start, story } = this.game;
    const played = story.steps.slice(0, this.shown.value).map(({ action }) => action);
    const actions = [...played, ...tried];
    const reply = await referee({ game: state.game, rules, start, actions, judge: true });
    if (reply.ok) return reply;
    this.tell(reply.error.message, { ...reply.error, action: tried.at(-1) ?? "" });
    return null;
  }

  private trialAt(live: RefereeReply<Shapes>, so: Pick<Trial, "seat" | "steps" | "best">): Trial {
    const chances = this.game.players.map(({ side }) => live.chances?.[side] ?? 0);
    const best = so.best ?? (live.legal.length > 1 ? (chances[so.seat] ?? 0) : null);
    return { ...so, live, chances, best, over: so.steps.length > 0 && live.awaiting !== "move" };
  }

  private async act(wanted: string): Promise<boolean> {
    const trial = this.trial.value;
    if (!trial || trial.over || this.busy.value) return false;
    const faces = Array.from({ length: this.game.state.dice_count }, () => Math.random() * 6 + 1);
    const action = wanted === "roll" ? `roll ${faces.map(Math.floor).join(" ")}` : wanted;
    const { asked } = this;
    this.remark.value = null;
    this.busy.value = true;
    const reply = await this.ask([...trial.steps.map((step) => step.action), action]);
    if (reply && asked === this.asked) {
      const isRoll = trial.live.awaiting === "roll";
      const step: Step = {
        kind: isRoll ? "roll" : "move",
        action,
        seat: trial.seat,
        byHand: false,
        dice: isRoll ? action.split(" ").slice(1).map(Number) : [],
        effects: reply.effects ?? [],
        before: trial.live.position,
        position: reply.position,
      };
      await this.stage.animate(step, this.stage.start());
      const steps = [...trial.steps, step];
      if (asked === this.asked) this.trial.value = this.trialAt(reply, { ...trial, steps });
    }
    if (asked === this.asked) this.busy.value = false;
    return reply !== null;
  }
}
