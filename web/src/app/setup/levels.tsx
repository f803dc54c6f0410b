// How well the computer plays: as faces where its levels have them, and otherwise as stars.
import { useId } from "preact/hooks";
import { say } from "../../kit/say";
import { Face } from "../../kit/ui/face";
import { Icon } from "../../kit/ui/icon";
import type { DraftProps } from "./draft";

/** For the computer in one `row`, or else for them all. */
export function Levels({ card, screens, draft, change, row }: DraftProps & { row?: number }) {
  const id = useId();
  const { levels, characters } = screens.setup;
  const computers = draft.seats.filter(
    ({ kind }, index) => kind === "computer" && (row ?? index) === index,
  );
  const [first] = computers;
  if (!first || levels.length < 2) return null;
  const chosen = computers.every(({ level }) => level === first.level) ? first.level : 0;
  const character = characters?.[chosen - 1];
  const pick = (level: number) => {
    const seats = draft.seats.map((seat) => (computers.includes(seat) ? { ...seat, level } : seat));
    change({ seats, matchFrom: null });
  };
  return (
    <fieldset
      class={characters ? "setup-levels with-faces" : "setup-levels"}
      aria-label={say("app.setup.level")}
      aria-describedby={id}
    >
      <div class="chips">
        {levels.map((name, index) => {
          const level = index + 1;
          const label = say("app.setup.character", { name, level });
          return (
            <label key={level} class="chip" title={label}>
              {characters ? (
                <Face face={card.computerFace?.(level)} />
              ) : (
                <span class="stars">
                  {levels.slice(0, level).map((each) => (
                    <Icon key={each} name="star" />
                  ))}
                </span>
              )}
              <span aria-hidden="true">{characters ? level : name}</span>
              <input
                type="radio"
                name={id}
                aria-label={label}
                checked={level === chosen}
                onChange={() => pick(level)}
              />
            </label>
          );
        })}
      </div>
      <small id={id}>{character && say("app.setup.about_level", { ...character })}</small>
    </fieldset>
  );
}
