// The board and its moves in words, for a screen reader.
import { say } from "./say";
import { base, colours, countOn, home, lastTrackSquare, type Move, type Position } from "./shapes";

/** One square for every colour, so that a listener can tell who is behind whom. */
export function trackSquare(colourIndex: number, place: number): number {
  return ((colourIndex * 13 + place) % 52) + 1;
}

export function describePiece(position: Position, from: number): string {
  const colour = position.turn ?? "red";
  const where = from === base ? "base" : from > lastTrackSquare ? "column" : "track";
  const square = trackSquare(colours.indexOf(colour), from);
  return say("ludo.spoken.piece", { where, square, left: home - from });
}

export function describeMove(move: Move): string {
  const kind = move.from === base ? "enter" : move.pieces > 1 ? "pair" : "advance";
  const outcomes = move.effects
    .filter(({ type }) => type !== "entered" && type !== "stepped")
    .map((effect) =>
      say("ludo.spoken.outcome", {
        type: effect.type,
        other: "other" in effect ? effect.other : "",
      }),
    );
  return [
    say("ludo.spoken.move", { kind, roll: move.roll, squares: move.path.length }),
    ...outcomes,
  ].join(" ");
}

export function Description({ position }: { position: Position }) {
  const { pieces, retired } = position;
  return (
    <ul class="unseen" aria-label={say("ludo.spoken.board")}>
      {colours.map((colour, index) => {
        const places = pieces[colour];
        if (!places || retired?.includes(colour)) return null;
        const squares = places
          .filter((place) => place > base && place <= lastTrackSquare)
          .map((place) => trackSquare(index, place));
        const left = places
          .filter((place) => place > lastTrackSquare && place < home)
          .map((place) => home - place);
        const counts = { base: countOn(pieces, colour, base), home: countOn(pieces, colour, home) };
        return (
          <li key={colour}>
            {say("ludo.spoken.colour", { colour, ...counts, start: trackSquare(index, 0) })}{" "}
            {say("ludo.spoken.track", { squares, count: squares.length })}{" "}
            {say("ludo.spoken.column", { left, count: left.length })}
          </li>
        );
      })}
    </ul>
  );
}
