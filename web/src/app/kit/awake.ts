/** Stops an untouched screen from sleeping, where the browser allows it, until it is let go. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  // A hidden page loses its lock, and a page on plain HTTP has none to ask for.
  const hold = () => {
    if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
  };
  hold();
  document.addEventListener("visibilitychange", hold);
  return () => {
    document.removeEventListener("visibilitychange", hold);
    lock?.then((held) => held?.release());
  };
}
