// The danger on each square, for the player who is to act: a number, on a shade that deepens with it.
import "./hinting.css";
import { useEffect } from "preact/hooks";
import { personal } from "../kit/household/kept";
import { percent } from "../kit/percent";
import { useService } from "../kit/use-service";
import { at, distance } from "./drawing/layout";
import { Label, markOn } from "./drawing/marks";
import { hintAt } from "./hinting";
import { Swatch } from "./legend";
import { say } from "./say";
import { behindStart, type Colour, countedTo, type LudoTable } from "./shapes";
import type { Moving } from "./targets";

export const showsDanger = personal("ludo.shows-danger", false);

/** Anything less would round to nothing. */
const leastShown = 0.005;

interface DangerProps {
  table: LudoTable;
  colour: Colour;
}

function useDanger({ rules, position }: LudoTable) {
  type Answer = { danger: (number | null)[]; behind_start?: number | null; uncertainty: number };
  const { reply, fresh } = useService<Answer>("ludo", "danger", { rules, position });
  if (!reply?.ok || !fresh) return null;
  const all = reply.danger.map((chance, place) => ({ place, chance: chance ?? 0 }));
  all.push({ place: behindStart, chance: reply.behind_start ?? 0 });
  const squares = all.filter(({ chance }) => chance >= leastShown);
  return { squares, floor: reply.uncertainty > leastShown };
}

function Figure({ chance, small }: { chance: number; small: boolean }) {
  const times = Math.round(100 * chance);
  const level = chance < 0.1 ? "low" : chance < 0.25 ? "middling" : "high";
  const [width, height] = small ? [0.66, 0.46] : [0.8, 0.62];
  return (
    <g class={`ludo-danger ${level}`} transform={small ? "translate(.26 .36)" : undefined}>
      <rect x={-width / 2} y={-height / 2} width={width} height={height} rx="0.14" />
      <Label text={times} size={small || times === 100 ? 0.42 : 0.52} />
    </g>
  );
}

export function DangerFigures({ table, layout, colour, figures }: Moving) {
  const danger = useDanger(table);
  useEffect(() => {
    if (table.seat !== null) void table.takeHint("danger", table.seat);
  }, [table.seat]);
  // A figure moves to the corner of a square that has something else to show.
  const busy = [
    ...figures.map(({ spot }) => spot),
    ...table.live.moves.map((move) => layout.spot(colour, countedTo(move))),
  ];
  // A hint has signs of its own, which the figures would bury.
  if (hintAt(table)) return null;
  return (
    <g>
      {danger?.squares.map(({ place, chance }) => {
        const spot = layout.spot(colour, place);
        const marked = markOn(table.rules.board, layout.track.square(colour, place)) !== null;
        const small = marked || busy.some((other) => distance(other, spot) < 0.5);
        return (
          <g key={place} transform={at(spot)} data-danger={place}>
            <Figure chance={chance} small={small} />
          </g>
        );
      })}
    </g>
  );
}

export function DangerInWords({ table, layout, colour }: Moving) {
  const danger = useDanger(table);
  if (!danger) return null;
  return (
    <ul class="unseen" aria-label={say("ludo.danger.title", { colour, floor: danger.floor })}>
      {danger.squares.length === 0 && <li>{say("ludo.danger.none")}</li>}
      {danger.squares.map(({ place, chance }) => (
        <li key={place}>
          {say("ludo.danger.square", {
            square: layout.track.square(colour, place) + 1,
            chance: percent(chance),
          })}
        </li>
      ))}
    </ul>
  );
}

export function DangerLegend({ table, colour }: DangerProps) {
  const floor = useDanger(table)?.floor ?? false;
  return (
    <p class="ludo-legend">
      <Swatch>
        <Figure chance={1 / 6} small={false} />
      </Swatch>
      {say("ludo.danger.legend", { colour, floor })}
    </p>
  );
}
