// One step's effects as the motion of a pawn.
import type { Motion, Step } from "../kit/contract";
import { ease } from "../kit/motion";
import { playSound, type Sound } from "../kit/sound";
import { count, untilCounted } from "./counting";
import { between, type Grid } from "./drawing/grid";
import { rungsOf } from "./drawing/ladder";
import { fullRadius, type Place, placeOf } from "./drawing/pawns";
import { lengthOf, pointAlong, routeOf } from "./drawing/routes";
import type { Effect, Snakes } from "./shapes";

/** A pawn on its way. */
export interface Flight extends Place {
  seat: number;
  /** Its height above its shadow. */
  lift?: number;
  /** The squares counted so far. */
  trail: readonly number[];
  /** What has happened that no motion shows. */
  signs: readonly Effect[];
}

function hopsOf(effect: Effect): number[] {
  if (effect.type !== "walked" && effect.type !== "bounced") return [];
  const { from, to } = effect;
  const way = Math.sign(to - from);
  return Array.from({ length: Math.abs(to - from) }, (_, hop) => from + way * (hop + 1));
}

export class Journey {
  private flight: Flight;

  constructor(
    private readonly grid: Grid,
    private readonly step: Step<Snakes>,
    private readonly motion: Motion,
    private readonly draw: (flight: Flight) => void,
  ) {
    this.flight = {
      ...placeOf(grid, step.before, step.seat),
      seat: step.seat,
      trail: [],
      signs: [],
    };
  }

  /** `counting` has a child tap for each hop. */
  async travel(counting: boolean): Promise<void> {
    const { effects, position, seat } = this.step;
    this.show({});
    const squares = effects.flatMap(hopsOf);
    if (counting && squares.length > 0) count.value = { seat, squares, counted: 0 };
    for (const effect of effects) await this.play(effect);
    if (!position.retired.includes(seat)) await this.glide(placeOf(this.grid, position, seat), 80);
  }

  private async play(effect: Effect): Promise<void> {
    switch (effect.type) {
      case "walked":
      case "bounced":
        return this.walk(hopsOf(effect));
      case "climbed":
      case "slid":
        return this.jump(effect.from, effect.to);
      case "lost_roll":
        return this.shake(effect);
      case "finished":
        return this.sound("home");
      case "retired":
        return this.glide({ ...this.flight, radius: 0 }, 400);
      case "rolls_again":
        this.show({ signs: [...this.flight.signs, effect] });
        return this.motion.wait(500);
    }
  }

  private show(change: Partial<Flight>): void {
    this.flight = { ...this.flight, ...change };
    this.draw(this.flight);
  }

  private sound(sound: Sound): void {
    if (!this.motion.instant) playSound(sound);
  }

  private glide(to: Place, millis: number, lift = 0): Promise<void> {
    const from = this.flight;
    return this.motion.tween(millis, (share) => {
      const { x, y } = between(from, to, ease(share));
      const height = lift * 4 * share * (1 - share);
      const radius = from.radius + (to.radius - from.radius) * share + height / 12;
      this.show({ x, y, radius, lift: height });
    });
  }

  private async walk(squares: readonly number[]): Promise<void> {
    for (const square of squares) {
      const { trail } = this.flight;
      await untilCounted(trail.length + 1);
      await this.glide({ ...this.grid.spot(square), radius: fullRadius }, 165, 38);
      this.show({ trail: [...trail, square] });
      this.sound("hop");
    }
  }

  private async jump(from: number, to: number): Promise<void> {
    const route = routeOf(this.grid.size, [from, to]);
    const rungs = rungsOf(route);
    // A climber slows at each rung, and a slider gathers speed.
    const climb = (share: number) => share - Math.sin(share * rungs * 2 * Math.PI) / (rungs * 9);
    await this.glide({ ...pointAlong(route, 0), radius: 27 }, 180);
    this.sound(to > from ? "up" : "down");
    await this.motion.tween(450 + lengthOf(route), (share) =>
      this.show(pointAlong(route, to > from ? climb(share) : ease(share))),
    );
  }

  private async shake(lost: Effect): Promise<void> {
    const { x } = this.flight;
    this.show({ signs: [lost] });
    this.sound("refuse");
    await this.motion.tween(500, (share) =>
      this.show({ x: x + 14 * (1 - share) * Math.sin(share * 6 * Math.PI) }),
    );
    await this.motion.wait(200);
  }
}
