import type { MenuItem } from "./contract";
import type { Stored } from "./storage";

export function switchOf(choice: Stored<boolean>, label: string, after?: () => void): MenuItem {
  const run = () => {
    choice.update((on) => !on);
    after?.();
  };
  return { label, checked: choice.value, run };
}
