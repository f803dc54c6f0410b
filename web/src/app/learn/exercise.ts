// One go at one task. The server judges every answer, and this shows what came of it.
import { batch, signal } from "@preact/signals";
import { type Reply, service } from "../../kit/api";
import { forChild } from "../../kit/child";
import type { GameScreens, Manner, Match, Refusal, Step, Table } from "../../kit/contract";
import { Stage } from "../../kit/motion";
import { playersOf } from "../../kit/players";
import { playSound } from "../../kit/sound";
import { announce, fallSilent, speakPassages } from "../../kit/speech";
import { sayWords } from "../../kit/words";
import type { Course, Lesson, Outcome, PlayedStep, Task, TaskState } from "./course";
import { markDone, markTried } from "./progress";
import { say } from "./say";

export interface Assignment {
  course: Course;
  screens: GameScreens;
  lesson: Lesson;
  task: Task;
}

export interface Remark {
  text: string;
  tone: "plain" | "hint" | "right" | "wrong";
  refusal?: Refusal;
}

/** While `held`, the board shows steps that are about to be taken back. */
type Phase = "open" | "busy" | "held" | "solved";

const betweenStepsMillis = 700;
let opened = 0;

const asStep = (step: PlayedStep): Step => ({ ...step, byHand: false });

function askServer({ course, lesson, task }: Assignment, more: object): Promise<Reply<TaskState>> {
  const named = { ...course.card.lessonRequest?.(), lesson: lesson.id, task: task.id };
  return service(course.card.id, "lesson", { ...named, ...more });
}

export class Exercise {
  readonly phase = signal<Phase>("open");
  readonly remark = signal<Remark | null>(null);
  readonly outcome = signal<Outcome | null>(null);
  readonly hinted = signal(false);
  readonly wantsHand = signal(false);
  readonly state;
  /** What the board shows, which is ahead of `state` while steps are moving or held. */
  private readonly drawn;
  private readonly id = `lesson/${++opened}`;
  private readonly stage = new Stage();
  private closed = false;
  private hasErred = false;

  static async open(assignment: Assignment): Promise<Exercise | Refusal> {
    const reply = await askServer(assignment, {});
    return reply.ok ? new Exercise(assignment, reply) : reply.error;
  }

  private constructor(
    readonly assignment: Assignment,
    private readonly first: TaskState,
  ) {
    this.state = signal(first);
    this.drawn = signal({ steps: first.steps.map(asStep), position: first.standing.position });
    // Everyone is shown the very first move, and a child the first of every lesson.
    const { course, lesson, task } = assignment;
    const isShown = forChild.peek() || lesson.id === course.lessons[0]?.id;
    this.wantsHand.value = isShown && task.id === lesson.tasks[0]?.id;
  }

  /** A face or a written move is simply given again, but the board must first be put back. */
  get awaitsPress(): boolean {
    const phase = this.phase.value;
    return phase === "solved" || (phase === "held" && this.assignment.task.manner === "play");
  }

  /** Its notation is what it teaches, so it is spoken as it is written. */
  get isSpelt(): boolean {
    const { course, lesson } = this.assignment;
    return course.own.spelling?.includes(lesson.id) ?? false;
  }

  lendHand(): void {
    this.wantsHand.value = true;
  }

  /** What to do next, found without showing it. */
  async rightAnswer(): Promise<Outcome | null> {
    const reply = await askServer(this.assignment, { played: this.state.value.played, show: true });
    return reply.ok ? reply.outcome : null;
  }

  get table(): Table {
    const { standing, seat } = this.state.value;
    const { steps, position } = this.drawn.value;
    const phase = this.phase.value;
    const plays = phase === "open" && this.assignment.task.manner === "play";
    return {
      ...this.match,
      id: this.id,
      position,
      live: standing,
      steps,
      shown: steps.length,
      lookingBack: false,
      lookAt: () => {},
      settled: phase !== "busy",
      seat: phase === "open" || phase === "busy" ? seat : null,
      mine: [seat],
      canAct: plays,
      act: (action) => this.answer(action),
      takeHint: async () => false,
      coached: false,
      timeLeft: () => Infinity,
      refusal: this.remark.value?.refusal ?? null,
      tell: (text) => this.tell({ text, tone: "plain" }),
      viewpoint: seat,
      setViewpoint: () => {},
      faceToFace: false,
      television: false,
      animateWith: this.stage.animateWith,
    };
  }

  /** Tells whether the rules allowed it. */
  async answer(answer: string): Promise<boolean> {
    const verdict = await this.send({ answer });
    return verdict !== undefined && verdict !== "refused";
  }

  /** A hint in words the first time, and the answer from then on. */
  help(): void {
    if (this.hinted.value || forChild.peek()) this.lendHand();
    if (this.hinted.value) return void this.send({ show: true });
    this.takeBack();
    this.hinted.value = true;
    this.tell({ text: sayWords(this.assignment.task.hint), tone: "hint" });
  }

  takeBack(): void {
    if (this.phase.value === "held") this.settle(this.state.value);
  }

  startAgain(): void {
    this.remark.value = null;
    this.outcome.value = null;
    this.settle(this.first);
  }

  skip(): void {
    this.stage.skip();
  }

  close(): void {
    this.closed = true;
    this.skip();
  }

  private get match(): Match {
    const { standing, sides } = this.first;
    const seats = sides.map((side) => ({ side, kind: "human" as const, name: "", level: null }));
    const players = playersOf(this.assignment.course.card, seats);
    return { rules: standing.rules, start: standing.start, players };
  }

  private settle(state: TaskState, phase: Phase = "open"): void {
    batch(() => {
      this.state.value = state;
      this.drawn.value = { steps: state.steps.map(asStep), position: state.standing.position };
      this.phase.value = phase;
    });
  }

  private tell({ text: given, ...remark }: Remark, before = ""): void {
    const { course, lesson, task } = this.assignment;
    const text = course.own.reword?.(lesson.id, given) ?? given;
    // In a small game, each move is there on the board to see.
    const isShown = text && !(task.game && remark.tone === "plain");
    this.remark.value = isShown ? { ...remark, text } : null;
    announce(`${before} ${given}`.trim());
    speakPassages([{ text, exact: this.isSpelt }]);
  }

  /** What the learner did not do by hand: a roll, or the other side's reply. */
  private isNews = ({ kind, seat }: PlayedStep) => kind === "roll" || seat !== this.first.seat;

  private narrate(steps: readonly PlayedStep[]): string {
    const { screens } = this.assignment;
    return steps.map((step) => screens.narrate(asStep(step), this.match)).join(" ");
  }

  private async send(request: object): Promise<Outcome["verdict"] | undefined> {
    this.takeBack();
    if (this.phase.value !== "open") return undefined;
    this.phase.value = "busy";
    this.outcome.value = null;
    fallSilent();
    const { played } = this.state.value;
    const seed = Math.floor(Math.random() * 2 ** 30);
    const reply = await askServer(this.assignment, { played, seed, ...request });
    if (this.closed) return undefined;
    if (reply.ok && reply.outcome) {
      await this.conclude(reply, reply.outcome);
      return reply.outcome.verdict;
    }
    this.phase.value = "open";
    if (!reply.ok) this.tell({ text: reply.error.message, tone: "wrong" });
    return undefined;
  }

  private async conclude(reply: TaskState, outcome: Outcome): Promise<void> {
    const { course, lesson, task } = this.assignment;
    const { verdict } = outcome;
    if (verdict === "solved") markDone(course.card, lesson, task);
    if (verdict === "wrong" && !this.hasErred) markTried(course.card, lesson, task);
    this.hasErred ||= verdict === "wrong";
    if (forChild.peek() && (verdict === "wrong" || verdict === "refused")) this.lendHand();
    // A game is the learner's own to win, so the hand helps with one move at a time.
    if (task.game && verdict === "more") this.wantsHand.value = false;
    if (verdict === "shown") this.settle(reply, "busy");
    const isDrawn =
      verdict === "shown" && (this.mannerOf(outcome.steps) !== "play" || course.own.Board);
    const steps = isDrawn ? [] : outcome.steps;
    await this.play(steps);
    if (this.closed) return;
    const isHeld = steps.length > 0 && (verdict === "wrong" || verdict === "shown");
    batch(() => {
      this.outcome.value = outcome;
      if (isHeld) {
        this.state.value = reply;
        this.phase.value = "held";
      } else this.settle(reply, verdict === "solved" ? "solved" : "open");
      const untold = verdict === "more" ? steps.filter((step) => !this.isNews(step)) : steps;
      this.tell(this.remarkOn(outcome), verdict === "shown" ? "" : this.narrate(untold));
    });
    if (verdict === "solved") playSound("home");
    if (verdict === "wrong" || verdict === "refused") playSound("refuse");
  }

  /** How the learner would give these steps. */
  private mannerOf(steps: readonly PlayedStep[]): Manner | "roll" {
    const { manner } = this.assignment.task;
    return manner === "play" && steps[0]?.kind === "roll" ? "roll" : manner;
  }

  private remarkOn({ verdict, answer, said, text, steps }: Outcome): Remark {
    const sentences = said.map((words) => sayWords(words));
    const told = sentences.includes("") ? text : sentences.join(" ");
    switch (verdict) {
      case "solved":
        return { text: told, tone: "right" };
      case "more":
        return { text: this.narrate(steps.filter(this.isNews)), tone: "plain" };
      case "wrong":
        return { text: told, tone: "wrong" };
      case "refused": {
        const refusal = { code: verdict, message: told, action: answer };
        return {
          text: told,
          tone: "wrong",
          refusal: { ...refusal, ...(said[0] && { reason: said[0] }) },
        };
      }
      case "shown": {
        const manner = this.mannerOf(steps);
        const dice = steps[0]?.dice ?? [];
        const shown = say("learn.shown", { manner, answer, dice, move: this.narrate(steps) });
        return { text: `${told} ${shown}`.trim(), tone: "hint" };
      }
    }
  }

  private async play(steps: readonly PlayedStep[]): Promise<void> {
    const motion = this.stage.start();
    for (const [index, step] of steps.map(asStep).entries()) {
      if (index > 0) await motion.wait(betweenStepsMillis);
      if (this.closed) return;
      await this.stage.animate(step, motion);
      this.drawn.value = { steps: [...this.drawn.value.steps, step], position: step.position };
    }
  }
}
