// The pieces that can move, and where each would land.
import { emblems } from "../kit/ui/token";
import { type Choosing, pointedAt } from "./choosing";
import { at, distance, type Layout } from "./drawing/layout";
import { Label } from "./drawing/marks";
import { Burst, Leap, NoEntry } from "./drawing/signs";
import { stacksOf, Tally } from "./drawing/stacks";
import { type Colour, countedTo, home, type LudoTable, type Move } from "./shapes";
import { type Destination, destinations } from "./targets";

export interface OfferProps {
  table: LudoTable;
  layout: Layout;
  colour: Colour;
  choosing: Choosing;
}

function Way(props: { layout: Layout; colour: Colour; move: Move; dotted: boolean }) {
  const { layout, colour, move, dotted } = props;
  const squares = dotted ? move.path.slice(0, -1) : [];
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
              <Leap from={layout.spot(colour, effect.from)} to={star} bow={-0.45} />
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
              r={spot.radius + 0.24}
            />
          </g>
        ))}
    </g>
  );
}

/** Each move's jump and captures, and its squares too unless they would make a tangle. */
export function Ways({ layout, colour, choosing: { offered } }: OfferProps) {
  const pointed = offered.filter(({ action }) => pointedAt.value.includes(action));
  const traced = pointed.length > 0 ? pointed : offered;
  return (
    <g class={`colour-${colour}`}>
      {traced.map((move) => (
        <Way
          key={move.action}
          layout={layout}
          colour={colour}
          move={move}
          dotted={traced.length <= 5}
        />
      ))}{" "}
    </g>
  );
}

/** A ring where a move ends. It holds its piece's letter, or else the dice that it uses. */
function Ring({ table, layout, colour, choosing, move, spot }: OfferProps & Destination) {
  const { pieces, picked } = choosing;
  const square = layout.spot(colour, countedTo(move));
  const covered =
    countedTo(move) !== home &&
    stacksOf(layout, table.position).some((stack) => distance(stack.spot, square) < 0.4);
  const pointed = pointedAt.value.includes(move.action);
  const hasTwoDice = table.position.dice?.length === 2;
  const label = picked
    ? hasTwoDice && move.roll
    : pieces.find(({ from }) => from === move.from)?.letter;
  return (
    <g
      class={`ludo-destination ${covered ? "covered" : ""} ${pointed ? "pointed" : ""}`}
      transform={at(spot)}
      data-destination={move.action}
    >
      <circle class="ludo-ring" r={covered ? spot.radius + 0.1 : spot.radius} />
      {!covered &&
        (label ? (
          <Label text={label} size={spot.radius * 1.3} />
        ) : (
          <path class="ludo-ghost" d={emblems[colour]} transform="scale(.22)" />
        ))}
      {move.pieces > 1 && <Tally count={move.pieces} radius={spot.radius} />}
    </g>
  );
}

export function Offers(props: OfferProps) {
  const { table, layout, colour, choosing } = props;
  const { offered, pieces, counting } = choosing;
  const own = stacksOf(layout, table.position).filter((stack) => stack.colour === colour);
  const lettered = pieces.length > 1 && !counting ? pieces : [];
  return (
    <g class={`colour-${colour}`}>
      {destinations(layout, table, colour, offered).map((end) => (
        <Ring key={end.move.action} {...props} {...end} />
      ))}
      {lettered.map(({ from, letter }) => {
        const stack = own.filter(({ place }) => place === from).at(-1);
        const { x, y, radius } = stack?.spot ?? layout.spot(colour, from);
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
          <circle class="ludo-ring" r={index === squares ? 0.52 : 0.32} />
          <Label text={index + 1} size={index === squares ? 0.7 : 0.42} />
        </g>
      ))}
    </g>
  );
}
