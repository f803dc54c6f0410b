// The dice: the button that rolls them, and the faces to tap when the family rolls its own.
import "./dice-tray.css";
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ShownDie } from "../../kit/contract";
import { afterPaint } from "../../kit/motion";
import { say } from "../../kit/say";
import { IconButton } from "../../kit/ui/button";
import { Die } from "../../kit/ui/die";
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

/** Keeps the tray over the `.die-place` of this seat's plate. */
function useDiePlace(tray: RefObject<HTMLElement>, seat: number | undefined, layout: unknown) {
  useLayoutEffect(() => {
    const dice = tray.current;
    const table = dice?.parentElement;
    const place = table?.querySelector(`.player[data-seat="${seat}"] .die-place`);
    if (!dice || !table || !place) return;
    // An observer is told once the page has been laid out, so measuring there costs nothing.
    const observer = new ResizeObserver(() => {
      const { x, y, width, height } = place.getBoundingClientRect();
      const origin = table.getBoundingClientRect();
      const isFirst = !dice.style.transform;
      dice.style.transition = isFirst ? "none" : "";
      dice.style.width = `${width}px`;
      dice.style.height = `${height}px`;
      dice.style.transform = `translate(${x - origin.x}px, ${y - origin.y}px)`;
    });
    observer.observe(place);
    observer.observe(table);
    return () => observer.disconnect();
  }, [tray, seat, layout]);
}

export function DiceTray({ scene }: { scene: Scene }) {
  const { table, state, playback, active } = scene;
  const tray = useRef<HTMLButtonElement & HTMLDivElement>(null);
  const isButton = table.mine.length > 0 && !state.real_dice;
  useDiePlace(tray, active?.seat, `${table.viewpoint} ${isButton}`);
  // The die answers the finger, and does not wait for the server.
  const [thrown, setThrown] = useState(false);
  const roll = async () => {
    if (thrown) return;
    setThrown(ready);
    await afterPaint();
    await table.act("roll");
    setThrown(false);
  };
  const ready = table.canAct && state.awaiting === "roll" && !state.real_dice;
  const tumbling = thrown || playback.beat.value?.tumbling;
  useLayoutEffect(() => {
    const focused = document.activeElement;
    if (ready && (focused === document.body || focused?.closest(".table-board"))) {
      tray.current?.focus({ preventScroll: true });
    }
  }, [ready]);
  const dice = shownDice(scene).map(({ face, spent }, index) =>
    tumbling ? (
      <Tumbling key={index} from={index * 3} />
    ) : (
      <Die key={index} face={face} spent={spent && !ready} />
    ),
  );
  const classes = `dice-tray colour-${active?.colour} ${tumbling ? "tumbling" : ""} ${ready ? "ready" : ""}`;
  if (!isButton)
    return (
      <div ref={tray} class={classes}>
        {dice}
      </div>
    );
  // It is never `disabled`, which would drop the keyboard's focus at every roll.
  return (
    <button
      ref={tray}
      type="button"
      class={classes}
      data-roll
      aria-label={say("app.turn.roll")}
      aria-disabled={!ready}
      onClick={() => (ready || table.halted) && roll()}
    >
      {dice}
    </button>
  );
}

interface PickerProps {
  count: number;
  /** A first die of two is forgotten when this changes. */
  moment: unknown;
  /** It then keeps its place and the keyboard's focus. */
  idle?: boolean;
  onPick(dice: number[]): void;
}

/** Takes one tap a die. */
export function FacePicker({ count, moment, idle = false, onPick }: PickerProps) {
  const [picked, setPicked] = useState<number[]>([]);
  useLayoutEffect(() => setPicked([]), [moment, idle]);
  const pick = (face: number) => {
    const dice = [...picked, face];
    setPicked(dice.length < count ? dice : []);
    if (dice.length === count) onPick(dice);
  };
  return (
    <fieldset
      class="face-picker"
      data-repeats={picked.length + 1 < count || undefined}
      aria-label={say("app.real.faces")}
    >
      {faces.map((face) => (
        <button
          key={face}
          type="button"
          aria-label={String(face)}
          aria-disabled={idle}
          aria-pressed={count > 1 ? picked.includes(face) : undefined}
          onClick={() => idle || pick(face)}
        >
          <Die face={face} />
        </button>
      ))}
      {count > 1 && (
        <IconButton
          icon="close"
          label={say("app.real.clear")}
          aria-disabled={picked.length === 0}
          onClick={() => setPicked([])}
        />
      )}
    </fieldset>
  );
}
