import { between, pathThrough } from "./grid";
import { beside, lengthOf, pointAlong, type Route, steps } from "./routes";

const halfWidth = 16;
const overhang = 13;

export const rungsOf = (route: Route): number => Math.max(3, Math.round(lengthOf(route) / 30));

export function Ladder({ route }: { route: Route }) {
  const across = (share: number) => [halfWidth, -halfWidth].map((to) => beside(route, share, to));
  const rungs = steps(rungsOf(route), (share) => pathThrough(across(share))).join("");
  const beyond = overhang / lengthOf(route);
  const line = [-beyond, 1 + beyond].map((share) =>
    between(pointAlong(route, 0), pointAlong(route, 1), share),
  );
  const rails = [halfWidth, -halfWidth]
    .map((aside) => pathThrough([beside(line, 0, aside), beside(line, 1, aside)]))
    .join("");
  return (
    <g class="snakes-ladder">
      <path class="snakes-ladder-shadow" d={rails + rungs} transform="translate(3 5)" />
      <path class="snakes-wood-edge" d={rungs} stroke-width="8.5" />
      <path class="snakes-rung" d={rungs} stroke-width="5" />
      <path class="snakes-wood-edge" d={rails} stroke-width="10" />
      <path class="snakes-rail" d={rails} stroke-width="6.2" />
    </g>
  );
}
