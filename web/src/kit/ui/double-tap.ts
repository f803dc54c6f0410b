// Drops the second tap of a double tap, which would land on whatever the first one brought up.
// Inside an element marked `data-repeats`, such as a board or a stepper, every tap counts.

const soonMillis = 400;
const nearPixels = 30;
const repeating = '[data-repeats], textarea, input:not([type="checkbox"])';

const closest = ({ target }: Event, selector: string) =>
  target instanceof Element ? target.closest(selector) : null;

function drop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

export function ignoreDoubleTaps(): void {
  /** The last tap that counted. A dropped one is not kept, so steady tapping still gets through. */
  let last = { x: 0, y: 0, lifted: Number.NEGATIVE_INFINITY, area: null as Element | null };
  let press = { isNear: false, isSecond: false, byMouse: false, area: last.area };

  const down = (event: PointerEvent) => {
    const repeats = event.target instanceof Node && last.area?.contains(event.target);
    const isNear = !repeats && Math.hypot(event.x - last.x, event.y - last.y) < nearPixels;
    const isSecond = isNear && event.timeStamp - last.lifted < soonMillis;
    const byMouse = event.pointerType === "mouse";
    press = { isNear, isSecond, byMouse, area: closest(event, repeating) };
    if (isSecond) event.stopPropagation();
  };
  const up = ({ x, y, timeStamp }: PointerEvent) => {
    if (!press.isSecond) last = { x, y, lifted: timeStamp, area: press.area };
  };
  // A mouse counts its clicks, at its owner's own speed, but Safari does not count a finger's.
  // A key or a screen reader clicks with a count of 0.
  const isDouble = ({ detail }: MouseEvent) =>
    (press.isNear && detail === 2) || (press.isSecond && detail > (press.byMouse ? 1 : 0));
  // A field opens its list or the keyboard before the click.
  const focus = (event: MouseEvent) =>
    isDouble(event) && closest(event, "input, select, textarea") && drop(event);
  // A held key clicks again and again, on whatever takes the focus.
  const key = (event: KeyboardEvent) =>
    event.repeat &&
    event.key === "Enter" &&
    closest(event, ":is(a, button):not([data-repeats])") &&
    drop(event);

  addEventListener("pointerdown", down, true);
  addEventListener("pointerup", up, true);
  addEventListener("mousedown", focus, true);
  addEventListener("click", (event) => isDouble(event) && drop(event), true);
  addEventListener("keydown", key, true);
}
