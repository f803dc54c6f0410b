// Where things lie in the drawing: a square of winding rows above a strip of lawn.

export interface Point {
  x: number;
  y: number;
}

/** Counted from the bottom left. */
export interface Cell {
  column: number;
  row: number;
}

export const tileWidth = 100;
const margin = 7;

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export const distance = (from: Point, to: Point): number =>
  Math.hypot(to.x - from.x, to.y - from.y);

export function pathThrough(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;
}

export class Grid {
  readonly side: number;
  /** The drawing's width and height. */
  readonly extent: number;
  readonly tileHeight: number;
  readonly lawnTop: number;
  /** Numbers take more of a tile on a big board, so that a phone can still show them. */
  readonly numberSize: number;

  constructor(readonly size: number) {
    this.side = Math.sqrt(size);
    this.extent = this.side * tileWidth + 2 * margin;
    this.lawnTop = this.extent - (34 + 3.6 * this.side);
    this.tileHeight = (this.lawnTop - margin) / this.side;
    this.numberSize = 18 + 1.2 * this.side;
  }

  cellOf(square: number): Cell {
    const row = Math.floor((square - 1) / this.side);
    const along = (square - 1) % this.side;
    return { row, column: row % 2 === 0 ? along : this.side - 1 - along };
  }

  /** Null off the board. */
  squareAt({ column, row }: Cell): number | null {
    if (Math.min(column, row) < 0 || Math.max(column, row) >= this.side) return null;
    return row * this.side + (row % 2 === 0 ? column : this.side - 1 - column) + 1;
  }

  /** The nearest cell. */
  cellAt({ x, y }: Point): Cell {
    const within = (index: number) => Math.min(Math.max(Math.floor(index), 0), this.side - 1);
    return {
      column: within((x - margin) / tileWidth),
      row: within((this.lawnTop - y) / this.tileHeight),
    };
  }

  centre(square: number): Point {
    const { column, row } = this.cellOf(square);
    return {
      x: margin + (column + 0.5) * tileWidth,
      y: this.lawnTop - (row + 0.5) * this.tileHeight,
    };
  }

  /** Where a pawn, a snake or a ladder stands: clear of the number. */
  spot(square: number): Point {
    const { x, y } = this.centre(square);
    return { x: x + 11, y: y + 11 };
  }

  /** The middle of the left edge of the square's number. */
  numberStart(square: number): Point {
    const { x, y } = this.centre(square);
    return { x: x - tileWidth / 2 + 7, y: y - this.tileHeight / 2 + 8 + this.numberSize * 0.42 };
  }

  /** How far a point is from the number of the tile that it lies on, or of those about it. */
  clearanceOfNumbers(point: Point): number {
    const { column, row } = this.cellAt({ x: point.x + 20, y: point.y + 25 });
    const square = this.squareAt({ column, row }) ?? 1;
    const { x, y } = this.numberStart(square);
    const width = String(square).length * this.numberSize * 0.6;
    const across = Math.max(x - point.x, point.x - x - width, 0);
    return Math.hypot(across, Math.max(Math.abs(point.y - y) - this.numberSize * 0.36, 0));
  }
}

/** For laying an element of the page over a point of the drawing. */
export function percentPlace(grid: Grid, { x, y }: Point): { left: string; top: string } {
  return { left: `${(100 * x) / grid.extent}%`, top: `${(100 * y) / grid.extent}%` };
}
