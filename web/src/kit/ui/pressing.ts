// Shows a button as pressed the moment a finger lands. On a touch screen `:active` comes late.

/** So that the quickest tap is seen. */
const lingerMillis = 120;

export function showPresses(): void {
  let pressed: Element | null = null;
  let lingering: ReturnType<typeof setTimeout> | undefined;
  const release = () => {
    clearTimeout(lingering);
    pressed?.removeAttribute("data-pressed");
    pressed = null;
  };
  addEventListener("pointerdown", ({ target, button }) => {
    release();
    if (button !== 0 || !(target instanceof Element)) return;
    pressed = target.closest(
      ':is(.button, .dice-tray.ready):not(:disabled, [aria-disabled="true"])',
    );
    pressed?.setAttribute("data-pressed", "");
  });
  addEventListener("pointerup", () => {
    lingering = setTimeout(release, lingerMillis);
  });
  addEventListener("pointercancel", release);
}
