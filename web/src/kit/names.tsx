// The names that have played on this device.
import { useId } from "preact/hooks";
import { longestName } from "./protocol";
import { stored } from "./storage";

export const knownNames = stored<readonly string[]>("names", 1, []);

export function rememberNames(names: readonly string[]): void {
  knownNames.update((known) => [...new Set([...names, ...known])].filter(Boolean));
}

export function NameInput(props: {
  label: string;
  placeholder: string;
  value: string;
  onChange(name: string): void;
}) {
  const id = useId();
  return (
    <>
      <input
        type="text"
        aria-label={props.label}
        placeholder={props.placeholder}
        value={props.value}
        maxLength={longestName}
        autocomplete="off"
        autocapitalize="words"
        list={id}
        onInput={(event) => props.onChange(event.currentTarget.value)}
      />
      <datalist id={id}>
        {knownNames.value.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </>
  );
}
