import "./pieces.css";

/** Each face's pips, on a grid of nine read by rows. */
const pips = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** A picture only: whoever shows it also says the number. */
export function Die({ face, spent = false }: { face: number; spent?: boolean }) {
  return (
    <svg class={spent ? "die spent" : "die"} viewBox="0 0 48 48" aria-hidden="true">
      <rect x="1" y="1" width="46" height="46" rx="10" />
      {pips[face]?.map((pip) => (
        <circle key={pip} cx={13 + (pip % 3) * 11} cy={13 + Math.floor(pip / 3) * 11} r="4.2" />
      ))}
    </svg>
  );
}
