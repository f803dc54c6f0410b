// The ground: a path of tiles that winds up from the lawn.
import { type Grid, tileWidth } from "./grid";

const hues = 6;
/** Half the hedge between two rows. */
const hedge = 2.5;
const star = "M0-26L8-10 26-7 13 6 16 24 0 15-16 24-13 6-26-7-8-10Z";

/** Every other tile takes its row's colour. */
function toneOf(grid: Grid, square: number): string {
  if (square === grid.size) return "snakes-tone-gold";
  return square % 2 === 0 ? "snakes-tone-plain" : `snakes-tone-${grid.cellOf(square).row % hues}`;
}

/** A tile at the end of a row reaches through the hedge, and is rounded outside the turn. */
function outline(grid: Grid, square: number): string {
  const { x, y } = grid.centre(square);
  const onRight = grid.cellOf(square).column > 0;
  const turnsUp = square % grid.side === 0 && square < grid.size;
  const turnedUp = square % grid.side === 1;
  const top = y - grid.tileHeight / 2 + (turnsUp ? 0 : hedge);
  const bottom = y + grid.tileHeight / 2 - (turnedUp ? 0 : hedge);
  const outward = onRight ? 1 : -1;
  const [inner, outer] = [x - (outward * tileWidth) / 2, x + (outward * tileWidth) / 2];
  const high = turnedUp || square === grid.size ? 22 : 0;
  const low = turnsUp || square === grid.size ? 22 : 0;
  return (
    `M${inner} ${top}H${outer - outward * high}Q${outer} ${top} ${outer} ${top + high}` +
    `V${bottom - low}Q${outer} ${bottom} ${outer - outward * low} ${bottom}H${inner}Z`
  );
}

/** A small arrowhead under the number, to show the way. */
function pointer(grid: Grid, square: number): string {
  const [here, next] = [grid.centre(square), grid.centre(square + 1)];
  const [x, y] = [here.x - 33, here.y + grid.tileHeight / 2 - 18];
  if (next.x === here.x) return `M${x - 7} ${y + 3}l7 -7l7 7`;
  const way = Math.sign(next.x - here.x);
  return `M${x - way * 3} ${y - 7}l${way * 7} 7l${-way * 7} 7`;
}

function Flower({ x, y, turn }: { x: number; y: number; turn: number }) {
  return (
    <g transform={`translate(${x} ${y}) rotate(${turn})`}>
      <path class="snakes-petals" d="M0-6.5v13M-5.6-3.2l11.2 6.4M5.6-3.2l-11.2 6.4" />
      <circle class="snakes-tone-gold" r="3.6" />
    </g>
  );
}

function Lawn({ grid }: { grid: Grid }) {
  const depth = grid.extent - grid.lawnTop;
  const { x } = grid.centre(1);
  const top = grid.lawnTop - 1;
  const plants = Array.from({ length: 2 * grid.side - 3 }, (_, index) => ({
    x: 165 + index * 50 + ((index * 7) % 13),
    y: top + depth * (0.36 + ((index * 5) % 7) / 19),
  }));
  return (
    <>
      <rect class="snakes-lawn" width={grid.extent} height={grid.extent} rx="8" />
      <path
        class="snakes-tone-plain"
        d={`M${x - 50} ${top}h100v${depth - 29}q0 22-22 22h-56q-22 0-22-22Z`}
      />
      <path class="snakes-way-in" d={`M${x} ${top + depth - 19}V${top + 10}m-12 12l12-12 12 12`} />
      {plants.map((plant, index) =>
        index % 2 === 0 ? (
          <path
            key={index}
            class="snakes-grass"
            d={`M${plant.x} ${plant.y + 7}v-14m-4 14l-6-10m14 10l6-10`}
          />
        ) : (
          <Flower key={index} {...plant} turn={index * 23} />
        ),
      )}
    </>
  );
}

const squaresOf = (grid: Grid) => Array.from({ length: grid.size }, (_, index) => index + 1);

export function Tiles({ grid }: { grid: Grid }) {
  const squares = squaresOf(grid);
  const pointers = squares.slice(0, -1).map((square) => pointer(grid, square));
  return (
    <g>
      <Lawn grid={grid} />
      {squares.map((square) => (
        <path key={square} class={toneOf(grid, square)} d={outline(grid, square)} />
      ))}
      <path class="snakes-pointers" d={pointers.join("")} />
    </g>
  );
}

/** Drawn over the snakes and ladders, each rimmed with its tile's colour. */
export function Numbers({ grid }: { grid: Grid }) {
  const finish = grid.spot(grid.size);
  return (
    <g class="snakes-numbers" font-size={grid.numberSize}>
      <path class="snakes-star" d={star} transform={`translate(${finish.x} ${finish.y + 4})`} />
      {squaresOf(grid).map((square) => (
        <text key={square} class={toneOf(grid, square)} {...grid.numberStart(square)} dy="0.35em">
          {square}
        </text>
      ))}
    </g>
  );
}
