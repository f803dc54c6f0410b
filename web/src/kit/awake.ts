/** Stops an untouched screen from sleeping, where the browser allows it, until it is let go. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  // A hidden page loses its lock.
  const hold = () => {
    // Where supported: not on plain HTTP, or in an older browser.
    if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
  };
  hold();
  document.addEventListener("visibilitychange", hold);
  return () => {
    document.removeEventListener("visibilitychange", hold);
    // Only where supported is there one to release.
    lock?.then((held) => held?.release());
  };
}
