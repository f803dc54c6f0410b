// The numbers of a board's squares, which depend on how many arms it has.
import { behindStart, type Colour, colours } from "./shapes";

export const armLength = 13;

export class Track {
  readonly arms: number;
  /** How many squares go round the board. */
  readonly ring: number;
  /** A colour's last square before its column. */
  readonly last: number;
  readonly home: number;
  readonly colours: readonly Colour[];

  /** Games that were stored before there were other boards name no arms. */
  constructor({ arms = 4 }: { arms?: number }) {
    this.arms = arms;
    this.ring = arms * armLength;
    this.last = this.ring - 2;
    this.home = this.ring + 4;
    this.colours = colours.slice(0, arms);
  }

  isOnRing(place: number): boolean {
    return place === behindStart || (place >= 0 && place <= this.last);
  }

  /** A place on the ring, as a number from 0 at the start square of the colour `from`. */
  square(colour: Colour, place: number, from: Colour = "red"): number {
    const arm = colours.indexOf(colour) - colours.indexOf(from);
    const steps = place === behindStart ? -1 : place;
    return (arm * armLength + steps + this.ring) % this.ring;
  }

  squaresToHome(place: number): number {
    return this.home - (place === behindStart ? -1 : place);
  }

  /** The places that a piece passes on its way, which may lead round the ring again. */
  between(from: number, to: number): number[] {
    const span = (first: number, end: number) =>
      Array.from({ length: Math.max(end - first, 0) }, (_, step) => first + step);
    if (to >= from) return span(Math.max(from + 1, 0), to);
    const toCorner = span(from + 1, this.last + 1);
    return to === behindStart ? toCorner : [...toCorner, behindStart, ...span(0, to)];
  }

  /** Partners sit opposite. */
  get teams(): Colour[][] {
    const count = this.arms / 2;
    return this.colours
      .slice(0, count)
      .map((_, team) => this.colours.filter((_, arm) => arm % count === team));
  }
}
