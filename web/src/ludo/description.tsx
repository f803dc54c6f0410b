// The board and its moves in words, for a screen reader.
import { say } from "./say";
import { base, countOn, type Move, moverOf, type Position } from "./shapes";
import type { Track } from "./track";

export function describePiece(track: Track, position: Position, from: number): string {
  const where = from === base ? "base" : track.isOnRing(from) ? "track" : "column";
  // Squares have one number for every colour, so that a listener can tell who is behind whom.
  const square = track.square(moverOf(position) ?? "red", from) + 1;
  return say("ludo.spoken.piece", { where, square, left: track.squaresToHome(from) });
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

export function Description({ track, position }: { track: Track; position: Position }) {
  const { pieces, retired, kept_out } = position;
  const { home, ring } = track;
  return (
    <ul class="unseen" aria-label={say("ludo.spoken.board", { ring })}>
      {track.colours.map((colour) => {
        const places = pieces[colour];
        if (!places || retired?.includes(colour)) return null;
        const squares = places
          .filter((place) => track.isOnRing(place))
          .map((place) => track.square(colour, place) + 1);
        const left = places
          .filter((place) => place > track.last && place < home)
          .map((place) => home - place);
        const counts = { base: countOn(pieces, colour, base), home: countOn(pieces, colour, home) };
        return (
          <li key={colour}>
            {say("ludo.spoken.colour", { colour, ...counts, start: track.square(colour, 0) + 1 })}{" "}
            {say("ludo.spoken.track", { squares, count: squares.length })}{" "}
            {say("ludo.spoken.column", { left, count: left.length })}{" "}
            {kept_out?.includes(colour) && say("ludo.spoken.kept_out")}
          </li>
        );
      })}
    </ul>
  );
}
