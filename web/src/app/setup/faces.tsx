// The computer's levels as faces to pick from.
import { useId } from "preact/hooks";
import type { Character } from "../../kit/contract";
import { say } from "../../kit/say";
import { Face } from "../../kit/ui/face";

interface FacesProps {
  label: string;
  names: readonly string[];
  characters: readonly Character[];
  level: number;
  onPick(level: number): void;
}

export function Faces({ label, names, characters, level, onPick }: FacesProps) {
  const id = useId();
  const chosen = characters[level - 1];
  return (
    <fieldset class="choice setup-faces" aria-label={label} aria-describedby={id}>
      <div>
        {characters.map((character, index) => {
          const name = say("app.setup.character", { name: names[index] ?? "", level: index + 1 });
          return (
            <label key={index} class="chip" title={name}>
              <Face face={character.face} />
              <span aria-hidden="true">{index + 1}</span>
              <input
                type="radio"
                name={id}
                aria-label={name}
                checked={index + 1 === level}
                onChange={() => onPick(index + 1)}
              />
            </label>
          );
        })}
      </div>
      <small id={id}>
        {chosen && say("app.setup.about_level", { about: chosen.about, rating: chosen.rating })}
      </small>
    </fieldset>
  );
}
