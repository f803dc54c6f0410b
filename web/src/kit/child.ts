// Whether a child who does not read yet is at this device.
import { computed, signal } from "@preact/signals";
import { personal } from "./household/kept";

export const doesNotRead = personal("does-not-read", false);

/** One has a seat at the table on this screen, though the device may be someone else's. */
export const childIsSeated = signal(false);

/** Everything is then read aloud, in a child's terms, and a hand shows what to tap. */
export const forChild = computed(() => doesNotRead.value || childIsSeated.value);
