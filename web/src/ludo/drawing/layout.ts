// Where everything is drawn. A square is 1 wide, and the middle of the board is the origin.
import { base, type Colour, colours } from "../shapes";
import { armLength, Track } from "../track";

export interface Point {
  x: number;
  y: number;
}

/** A place for a pawn, and the radius of its foot there. */
export interface Spot extends Point {
  radius: number;
}

export const onSquare = 0.43;

/** An arm is three squares wide, and this many long. */
const rows = 6;
const halfArm = 1.5;

export function turned({ x, y }: Point, degrees: number): Point {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const rounded = (length: number) => Math.round(length * 1000) / 1000;
  return { x: rounded(x * cos - y * sin), y: rounded(x * sin + y * cos) };
}

export function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

export function between(from: Spot, to: Spot, share: number): Spot {
  const mix = (a: number, b: number) => a + (b - a) * share;
  return { x: mix(from.x, to.x), y: mix(from.y, to.y), radius: mix(from.radius, to.radius) };
}

export function at({ x, y }: Point): string {
  return `translate(${x} ${y})`;
}

/**
 * The board, turned so that one colour's base is at the bottom. The arms stand on the sides of a
 * regular polygon, and the bases fill the wedges between them. With four arms that makes a square
 * board, and with more a round one.
 */
export class Layout {
  readonly track: Track;
  readonly isSquare: boolean;
  /** From the middle to where the arms begin. */
  readonly hub: number;
  /** From the middle to the board's edge. */
  readonly reach: number;
  /** The radius of the disc in a base on which its pawns wait. */
  readonly well: number;
  /** From the middle to the middle of that disc. */
  readonly wellAt: number;
  /** Half of a base's angle, in radians. */
  private readonly wedge: number;

  constructor(
    rules: { arms?: number },
    readonly nearest: Colour = "red",
  ) {
    this.track = new Track(rules);
    this.isSquare = this.track.arms === 4;
    this.wedge = Math.PI / this.track.arms;
    this.hub = halfArm / Math.tan(this.wedge);
    const armEnd = this.hub + rows;
    this.reach = this.isSquare ? armEnd : Math.hypot(halfArm, armEnd);
    const sin = Math.sin(this.wedge);
    const inscribed = (this.reach * sin - halfArm) / (1 + sin);
    this.well = this.isSquare ? 2.5 : inscribed - 0.33;
    this.wellAt = this.isSquare ? 4.5 * Math.SQRT2 : this.reach - inscribed;
  }

  /** Counted clockwise from the nearest colour's. */
  arm(colour: Colour): number {
    const { arms } = this.track;
    return (colours.indexOf(colour) - colours.indexOf(this.nearest) + arms) % arms;
  }

  /** In degrees clockwise from straight down. Six bases are set three along each edge. */
  armAngle(arm: number): number {
    const { arms } = this.track;
    return (arm * 360) / arms - (arms === 6 ? 30 : 0);
  }

  yardAngle(colour: Colour): number {
    return this.armAngle(this.arm(colour) + 0.5);
  }

  yard(colour: Colour): Point {
    return turned({ x: 0, y: this.wellAt }, this.yardAngle(colour));
  }

  /** The outline of a base that lies straight down, this far inside its edges. */
  yardOutline(inset: number): string {
    const [sin, cos] = [Math.sin(this.wedge), Math.cos(this.wedge)];
    const tip = (halfArm + inset) / sin;
    const radius = this.reach - inset;
    const edge = this.isSquare
      ? rows - 2 * inset
      : Math.sqrt(radius ** 2 - (tip * sin) ** 2) - tip * cos;
    const [x, y] = [edge * sin, tip + edge * cos];
    const outer = this.isSquare ? `L0 ${y + x}L` : `A${radius} ${radius} 0 0 1 `;
    return `M0 ${tip}L${x} ${y}${outer}${-x} ${y}z`;
  }

  /** The middle of a row of an arm that points straight down, from 1 at the hub. */
  row(row: number): number {
    return this.hub + row - 0.5;
  }

  /** Base and home have a spot for each piece, which fill in the order of `index`. */
  spot(colour: Colour, place: number, index = 0): Spot {
    const { track } = this;
    const angle = this.armAngle(this.arm(colour));
    if (place === base) {
      const { x, y } = this.yard(colour);
      const apart = this.well * 0.45;
      const radius = Math.max(this.well * 0.25, 0.46);
      const [across, down] = [index % 2 === 0 ? -apart : apart, index < 2 ? apart : -apart];
      return { x: x + across, y: y + down - radius / 2, radius };
    }
    if (place === track.home) {
      const radius = this.isSquare ? 0.29 : 0.35;
      const across = [0, -0.72, 0.72, 0][index] ?? 0;
      const out = this.hub - (index === 3 ? 1.5 * radius + 0.2 * this.hub + 0.2 : 1.25 * radius);
      return { ...turned({ x: across, y: out }, angle), radius };
    }
    const point = track.isOnRing(place)
      ? this.square(track.square(colour, place, this.nearest))
      : turned({ x: 0, y: this.row(track.home - place) }, angle);
    return { ...point, radius: onSquare };
  }

  /** A square of the ring, counted from the nearest colour's start, and its arm's angle. */
  square(number: number): Point & { angle: number } {
    const steps = number % armLength;
    // In along the start's own arm, out along the next, and across its end.
    const angle = this.armAngle(Math.floor(number / armLength) + (steps > 4 ? 1 : 0));
    const [x, row] =
      steps <= 4 ? [-1, 5 - steps] : steps <= 10 ? [1, steps - 4] : [11 - steps, rows];
    return { ...turned({ x, y: this.row(row) }, angle), angle };
  }

  /** The colours whose bases lie along the top and along the bottom, from the left. */
  get edges(): Record<"far" | "near", Colour[]> {
    const across = [...this.track.colours].sort((a, b) => this.yard(a).x - this.yard(b).x);
    return {
      far: across.filter((colour) => this.yard(colour).y < 0),
      near: across.filter((colour) => this.yard(colour).y > 0),
    };
  }
}
