import { useEffect, useState } from "preact/hooks";

type Loader<T> = () => Promise<{ default: T }>;

const loaded = new WeakMap<Loader<unknown>, unknown>();

/** A lazily loaded module's default export. A failure is thrown to the page's error screen. */
export function useLoaded<T>(load: Loader<T>): T | undefined {
  const [outcome, setOutcome] = useState<{ failure?: unknown }>({});
  useEffect(() => {
    if (loaded.has(load)) return;
    load().then(
      (module) => {
        loaded.set(load, module.default);
        setOutcome({});
      },
      (failure) => setOutcome({ failure }),
    );
  }, [load]);
  if (outcome.failure) throw outcome.failure;
  return loaded.get(load) as T | undefined;
}
