import { pathThrough } from "./grid";
import { beside, lengthOf, pointAlong, type Route, steps } from "./routes";

const skins = 6;
const headShape = "M-17 0C-17-13-8-21 3-21C15-21 29-14 29 0C29 14 15 21 3 21C-8 21-17 13-17 0Z";

/** Half the body's width at each share of its length: a neck, a belly, and a tapering tail. */
function girthOf(length: number): (share: number) => number {
  const belly = Math.min(15, 11 + length / 110);
  const taper = Math.min(0.6, 190 / length);
  return (share) => {
    const neck = Math.min(1, 0.7 + (share * length) / 260);
    return 1.2 + (belly - 1.2) * neck * Math.sin((Math.min(1, (1 - share) / taper) * Math.PI) / 2);
  };
}

/** Bands, diamonds or spots, all as one path. */
function markings(route: Route, style: number): string {
  const length = lengthOf(route);
  const girth = girthOf(length);
  let path = "";
  for (let along = 36, count = 0; along < length - 16; along += 25, count++) {
    const at = (ahead: number, aside: number) => {
      const share = (along + ahead) / length;
      return beside(route, share, aside * girth(share));
    };
    const spot = (turn: number) =>
      at(
        Math.cos(turn * 2 * Math.PI) * 0.5 * girth(along / length),
        Math.sin(turn * 2 * Math.PI) * 0.44 + (count % 2 ? 0.25 : -0.25),
      );
    const shapes = [
      () => [at(-6, 1), at(-1, 0), at(-6, -1), at(3, -1), at(8, 0), at(3, 1)],
      () => [at(-11, 0), at(0, 0.68), at(11, 0), at(0, -0.68)],
      () => steps(12, spot),
    ];
    path += `${pathThrough(shapes[style % shapes.length]?.() ?? [])}Z`;
  }
  return path;
}

function Eye({ side }: { side: number }) {
  return (
    <g transform={`translate(2 ${11 * side})`}>
      <circle class="snakes-eye" r="9" />
      <circle class="snakes-pupil" cx="2" cy={-side} r="4.8" />
      <circle fill="#fff" cx="3.6" cy={-side - 1.6} r="1.6" />
    </g>
  );
}

/** `look` picks its colours and markings. */
export function Snake({ route, look }: { route: Route; look: number }) {
  const length = lengthOf(route);
  const girth = girthOf(length);
  const flank = (side: number) =>
    steps(route.length, (share) => beside(route, share, side * girth(share)));
  const body = `${pathThrough([...flank(1), ...flank(-1).reverse()])}Z`;
  const head = pointAlong(route, 0);
  const neck = pointAlong(route, 24 / length);
  const facing = (Math.atan2(head.y - neck.y, head.x - neck.x) * 180) / Math.PI;
  const placed = `translate(${head.x} ${head.y}) rotate(${facing})`;
  return (
    <g class={`snakes-snake snakes-skin-${look % skins}`}>
      <g class="snakes-shadow" transform="translate(3 5)">
        <path d={body} />
        <path d={headShape} transform={placed} />
      </g>
      <path class="snakes-skin" d={body} />
      <path class="snakes-markings" d={markings(route, look + Math.floor(look / skins))} />
      <path class="snakes-shine" d={pathThrough(flank(0.55).slice(5, -8))} />
      <path class="snakes-outline" d={body} />
      <g transform={placed}>
        <path class="snakes-tongue" d="M28 0h9l6-5M37 0l6 5" />
        <path class="snakes-head" d={headShape} />
        <Eye side={1} />
        <Eye side={-1} />
        <path class="snakes-nostrils" d="M21-4.5h.8M21 4.5h.8" />
      </g>
    </g>
  );
}
