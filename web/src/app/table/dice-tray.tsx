// The dice: the button that rolls them, and the faces to tap when the family rolls its own.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ShownDie } from "../contract";
import { say } from "../say";
import { Die } from "../ui/die";
import type { Scene } from "./scene";

const faces = [1, 2, 3, 4, 5, 6];
const turnOverMillis = 80;

function shownDice({ playback, screens, table, state }: Scene): readonly ShownDie[] {
  const { steps, starterRolls } = playback.story.value;
  const rolling = playback.beat.value?.roll;
  const own = rolling ? null : screens.dice?.(table);
  if (own?.length) return own;
  const latest =
    rolling ?? steps.filter(({ kind }) => kind === "roll").at(-1) ?? starterRolls.at(-1);
  const dice = latest?.dice ?? Array<number>(state.dice_count).fill(6);
  return dice.map((face) => ({ face, spent: false }));
}

function Tumbling({ from }: { from: number }) {
  const [turns, setTurns] = useState(from);
  useEffect(() => {
    const timer = setInterval(() => setTurns((count) => count + 1), turnOverMillis);
    return () => clearInterval(timer);
  }, []);
  return <Die face={[3, 6, 2, 4, 1, 5][turns % 6] ?? 1} />;
}

export function DiceTray({ scene }: { scene: Scene }) {
  const { table, state, playback } = scene;
  const button = useRef<HTMLButtonElement>(null);
  const ready = table.canAct && state.awaiting === "roll" && !state.real_dice;
  const tumbling = playback.beat.value?.tumbling;
  useLayoutEffect(() => {
    const focused = document.activeElement;
    if (ready && (focused === document.body || focused?.closest(".table-board"))) {
      button.current?.focus({ preventScroll: true });
    }
  }, [ready]);
  const dice = shownDice(scene).map(({ face, spent }, index) =>
    tumbling ? (
      <Tumbling key={index} from={index * 3} />
    ) : (
      <Die key={index} face={face} spent={spent && !ready} />
    ),
  );
  const classes = `dice-tray ${tumbling ? "tumbling" : ""} ${ready ? "ready" : ""}`;
  if (table.mine.length === 0 || state.real_dice) return <div class={classes}>{dice}</div>;
  // It is never `disabled`, which would drop the keyboard's focus at every roll. The second tap of
  // a double tap, or a held key, must not roll for the next player.
  return (
    <button
      ref={button}
      type="button"
      class={classes}
      aria-label={say("app.turn.roll")}
      aria-disabled={!ready}
      onClick={(event) => ready && event.detail < 2 && table.act("roll")}
      onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
    >
      {dice}
    </button>
  );
}

/** Takes one tap a die. While `idle` it keeps its place and the keyboard's focus. */
export function FacePicker(props: { count: number; idle?: boolean; onPick(dice: number[]): void }) {
  const { count, idle = false, onPick } = props;
  const [picked, setPicked] = useState<number[]>([]);
  const pick = (face: number) => {
    const dice = [...picked, face];
    setPicked(dice.length < count ? dice : []);
    if (dice.length === count) onPick(dice);
  };
  return (
    <fieldset class="face-picker" aria-label={say("app.real.faces")}>
      {faces.map((face) => (
        <button
          key={face}
          type="button"
          aria-label={String(face)}
          aria-disabled={idle}
          aria-pressed={count > 1 ? picked.includes(face) : undefined}
          onClick={(event) => !idle && (count > 1 || event.detail < 2) && pick(face)}
        >
          <Die face={face} />
        </button>
      ))}
    </fieldset>
  );
}
