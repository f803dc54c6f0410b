import "./face.css";
import type { Character } from "../contract";

export function Face({ character }: { character: Character }) {
  return (
    <svg class="face" viewBox="-3 -3 70 70" aria-hidden="true">
      <use href={character.face} />
    </svg>
  );
}
