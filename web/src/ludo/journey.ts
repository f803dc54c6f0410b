// Plays one step's effects as motion, a frame at a time.
import type { Motion, Step } from "../kit/contract";
import { ease } from "../kit/motion";
import { playSound, type Sound } from "../kit/sound";
import { between, distance, type Layout, type Spot } from "./drawing/layout";
import { base, type Colour, countOn, type Effect, home, type Ludo, type Pieces } from "./shapes";

export interface Flight {
  colour: Colour;
  count: number;
  spot: Spot;
}

/** The pieces at rest, those in the air, and the effects so far. */
export interface Frame {
  pieces: Pieces;
  flights: readonly Flight[];
  effects: readonly Effect[];
}

export function without(pieces: Pieces, colour: Colour, place: number, count: number): Pieces {
  const left = [...(pieces[colour] ?? [])];
  left.splice(left.indexOf(place), count);
  return { ...pieces, [colour]: left };
}

export class Journey {
  private pieces: Pieces;
  private mover: Flight | null = null;
  private effects: Effect[] = [];

  constructor(
    private readonly layout: Layout,
    private readonly step: Step<Ludo>,
    private readonly motion: Motion,
    private readonly draw: (frame: Frame) => void,
  ) {
    this.pieces = step.before.pieces;
  }

  /** `counted` squares of the move have been walked by hand already. */
  async travel(counted: number): Promise<void> {
    for (const effect of this.step.effects) {
      this.effects = [...this.effects, effect];
      await this.play(effect, counted);
    }
  }

  private async play(effect: Effect, counted: number): Promise<void> {
    switch (effect.type) {
      case "entered":
        this.lift(effect.colour, base, 1);
        return this.hop(0, 380, 0.7, "move");
      case "stepped":
        this.lift(effect.colour, effect.from, effect.pieces, effect.path[counted - 1]);
        for (const place of effect.path.slice(counted)) await this.hop(place, 165, 0.32, "hop");
        return;
      case "jumped":
        await this.pause(120, "up");
        return this.hop(effect.to, 520, 1.3, "move");
      case "captured":
        this.pieces = without(this.pieces, effect.other, effect.at, effect.count);
        this.sound("capture");
        return this.goBack(effect.other, effect.at, effect.count);
      case "sent_home":
        await this.pause(350, "refuse");
        this.mover = null;
        return this.goBack(effect.colour, effect.from, effect.pieces);
      case "finished":
        return this.pause(300, "home");
      case "third_six":
      case "jump_barred":
        return this.pause(800, "refuse");
      case "lost_roll":
      case "lost_die":
        // Waiting for a six is too common to dwell on.
        return effect.stuck.some(({ at }) => at !== undefined)
          ? this.pause(900, "refuse")
          : this.pause(300);
      default:
        return;
    }
  }

  private lift(colour: Colour, place: number, count: number, walkedTo = place): void {
    this.pieces = without(this.pieces, colour, place, count);
    this.mover = { colour, count, spot: this.freeSpot(colour, walkedTo) };
    this.show();
  }

  private freeSpot(colour: Colour, place: number): Spot {
    const taken = place === base || place === home ? countOn(this.pieces, colour, place) : 0;
    return this.layout.spot(colour, place, taken);
  }

  private async hop(place: number, millis: number, height: number, sound: Sound): Promise<void> {
    const { mover } = this;
    if (!mover) return;
    const to = this.freeSpot(mover.colour, place);
    await this.motion.tween(millis, (share) => {
      const { x, y, radius } = between(mover.spot, to, ease(share));
      const rise = 4 * share * (1 - share) * height;
      this.mover = { ...mover, spot: { x, y: y - rise, radius: radius * (1 + rise / 2) } };
      this.show();
    });
    this.sound(sound);
  }

  /** Back along the way that it came, and into its base. */
  private async goBack(colour: Colour, from: number, count: number): Promise<void> {
    const squares = Array.from({ length: from + 1 }, (_, back) =>
      this.layout.spot(colour, from - back),
    );
    const start = this.layout.spot(colour, 0);
    const socket = this.freeSpot(colour, base);
    await this.motion.tween(200 + 16 * from, (share) => {
      const along = ease(share) * from;
      const passed = Math.floor(along);
      const spot = between(squares[passed] ?? start, squares[passed + 1] ?? start, along - passed);
      this.show({ colour, count, spot });
    });
    await this.motion.tween(70 * distance(start, socket), (share) =>
      this.show({ colour, count, spot: between(start, socket, ease(share)) }),
    );
    const returned = [...Array<number>(count).fill(base), ...(this.pieces[colour] ?? [])];
    this.pieces = { ...this.pieces, [colour]: returned };
    this.show();
  }

  private pause(millis: number, sound?: Sound): Promise<void> {
    if (sound) this.sound(sound);
    this.show();
    return this.motion.wait(millis);
  }

  private sound(sound: Sound): void {
    if (!this.motion.instant || sound !== "hop") playSound(sound);
  }

  private show(...others: Flight[]): void {
    const flights = this.mover ? [this.mover, ...others] : others;
    this.draw({ pieces: this.pieces, flights, effects: this.effects });
  }
}
