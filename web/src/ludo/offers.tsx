// The pieces that can move, and where each would land.
import { type Choosing, pointedAt } from "./choosing";
import { at, type Layout } from "./picture/layout";
import { Label } from "./picture/marks";
import { Burst, Leap, NoEntry } from "./picture/signs";
import { stacksOf } from "./picture/stacks";
import { base, type Colour, countedTo, home, type LudoTable } from "./shapes";
import { type Destination, destinations } from "./targets";

interface OfferProps {
  table: LudoTable;
  layout: Layout;
  colour: Colour;
  choosing: Choosing;
}

function Way({ layout, colour, move, spot }: { layout: Layout; colour: Colour } & Destination) {
  const squares = move.from === base ? [] : move.path.slice(0, -1);
  return (
    <g class="ludo-route">
      {squares.map((place, index) => (
        <circle key={index} class="ludo-step" r="0.13" transform={at(layout.spot(colour, place))} />
      ))}
      {move.effects.map((effect, index) => {
        if (effect.type === "jumped") {
          const star = layout.spot(colour, effect.to, effect.to === home ? 3 : 0);
          return (
            <g key={index}>
              <Leap from={spot} to={star} bow={-0.45} />
              <circle class="ludo-landing" r="0.46" transform={at(star)} />
            </g>
          );
        }
        if (effect.type !== "captured" && effect.type !== "sent_home") return null;
        const there = layout.spot(effect.other, effect.at);
        return (
          <g key={index} transform={at(there)}>
            {effect.type === "captured" ? <Burst /> : <NoEntry x={0.42} y={-0.42} />}
          </g>
        );
      })}
    </g>
  );
}

/** Drawn under the pieces. */
export function Halos({ table, layout, colour, choosing }: OfferProps) {
  const inHand = choosing.picked?.from;
  return (
    <g class={`colour-${colour}`}>
      {stacksOf(layout, table.position)
        .filter((stack) => stack.colour === colour && !choosing.counting)
        .filter(({ place }) => choosing.pieces.some(({ from }) => from === place))
        .map(({ place, spot }) => (
          <g key={at(spot)} transform={at(spot)}>
            <circle
              class={inHand === undefined || inHand === place ? "ludo-halo" : "ludo-halo resting"}
              r={spot.radius + 0.2}
            />
          </g>
        ))}
    </g>
  );
}

export function Offers({ table, layout, colour, choosing }: OfferProps) {
  const { offered, pieces, picked } = choosing;
  const stacks = stacksOf(layout, table.position);
  const pointed = offered.filter(({ action }) => pointedAt.value.includes(action));
  const traced = pointed.length > 0 ? pointed : offered.length <= 5 ? offered : [];
  const ends = destinations(layout, table, colour, offered);
  return (
    <g class={`colour-${colour}`}>
      {ends
        .filter(({ move }) => traced.includes(move))
        .map((end) => (
          <Way key={end.move.action} layout={layout} colour={colour} {...end} />
        ))}
      {ends.map(({ move, spot }) => {
        const square = layout.spot(colour, countedTo(move));
        const covered = stacks.some(
          (stack) => Math.abs(stack.spot.x - square.x) + Math.abs(stack.spot.y - square.y) < 0.5,
        );
        const letter = pieces.find(({ from }) => from === move.from)?.letter ?? "";
        return (
          <g
            key={move.action}
            class={`ludo-destination ${covered ? "covered" : ""} ${pointed.includes(move) ? "pointed" : ""}`}
            transform={at(spot)}
            data-destination={move.action}
          >
            {move.pieces > 1 && <circle r={spot.radius} cy="0.16" />}
            <circle r={covered ? spot.radius + 0.1 : spot.radius} />
            {!covered && <Label text={picked ? move.roll : letter} size={spot.radius * 1.3} />}
          </g>
        );
      })}
      {pieces.length > 1 &&
        !choosing.counting &&
        pieces.map(({ from, letter }) => {
          const own = stacks.filter((stack) => stack.colour === colour && stack.place === from);
          const { x, y, radius } = own.at(-1)?.spot ?? layout.spot(colour, from);
          return (
            <g key={from} class="ludo-letter" transform={at({ x: x - radius, y: y - radius })}>
              <circle r="0.27" />
              <Label text={letter} size={0.42} />
            </g>
          );
        })}
    </g>
  );
}

/** The squares counted so far, and the next one. */
export function Count({ layout, colour, choosing }: Omit<OfferProps, "table">) {
  if (!choosing.counting) return null;
  const { move, squares } = choosing.counting;
  return (
    <g class={`colour-${colour}`}>
      {move.path.slice(0, squares + 1).map((place, index) => (
        <g
          key={index}
          class={index === squares ? "ludo-destination pointed" : "ludo-destination"}
          transform={at(layout.spot(colour, place))}
          data-count={index + 1}
        >
          <circle r={index === squares ? 0.52 : 0.32} />
          <Label text={index + 1} size={index === squares ? 0.7 : 0.42} />
        </g>
      ))}
    </g>
  );
}
