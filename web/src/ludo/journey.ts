// Plays one step's effects as motion, a frame at a time.
import type { Motion, Step } from "../kit/contract";
import { ease } from "../kit/motion";
import { playSound, type Sound } from "../kit/sound";
import { between, type Layout, type Spot } from "./drawing/layout";
import { base, type Colour, countOn, type Effect, type Ludo, type Pieces } from "./shapes";

export interface Flight {
  colour: Colour;
  count: number;
  spot: Spot;
  lift?: number;
  spin?: number;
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

function inAir(from: Spot, to: Spot, share: number, height: number) {
  const spot = between(from, to, ease(share));
  const lift = 4 * share * (1 - share) * height;
  return { spot: { ...spot, radius: spot.radius * (1 + lift / 6) }, lift };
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
        return this.hop(0, 360, 1, "move");
      case "stepped":
        this.lift(effect.colour, effect.from, effect.pieces, effect.path[counted - 1]);
        for (const place of effect.path.slice(counted)) await this.hop(place, 150, 0.42, "hop");
        return;
      case "jumped":
        await this.pause(120, "up");
        return this.hop(effect.to, 480, 1.6, "move");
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
      case "gate_opened":
        return this.pause(600, "up");
      case "third_six":
      case "jump_barred":
        return this.pause(800, "refuse");
      case "lost_roll":
      case "lost_die":
        // Waiting for a six is too common to dwell on.
        return effect.stuck.some(({ at }) => at !== undefined)
          ? this.pause(900, "refuse")
          : this.pause(200);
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
    const taken =
      place === base || place === this.layout.track.home ? countOn(this.pieces, colour, place) : 0;
    return this.layout.spot(colour, place, taken);
  }

  private async hop(place: number, millis: number, height: number, sound: Sound): Promise<void> {
    const { mover } = this;
    if (!mover) return;
    const to = this.freeSpot(mover.colour, place);
    await this.motion.tween(millis, (share) => {
      this.mover = { ...mover, ...inAir(mover.spot, to, share, height) };
      this.show();
    });
    this.sound(sound);
  }

  /** Knocked head over heels into its base. */
  private async goBack(colour: Colour, from: number, count: number): Promise<void> {
    const [square, socket] = [this.layout.spot(colour, from), this.freeSpot(colour, base)];
    const turn = socket.x < square.x ? -720 : 720;
    await this.motion.tween(700, (share) =>
      this.show({ colour, count, ...inAir(square, socket, share, 2), spin: turn * share }),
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
