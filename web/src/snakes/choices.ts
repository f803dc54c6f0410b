// What this device has asked for in every game of Snakes & Ladders.
import { personal } from "../kit/household/kept";

export const countsOut = personal("snakes.counts-out", false);
export const showsChances = personal("snakes.shows-chances", false);
