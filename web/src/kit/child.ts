// Whether the person at this device is a child who does not read yet.
import { personal } from "./household/kept";

export const doesNotRead = personal("does-not-read", false);

/** Everything is then read aloud, in a child's terms, and a hand shows what to tap. */
export const forChild = doesNotRead;
