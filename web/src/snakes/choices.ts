// What this device has asked for in every game of Snakes & Ladders.
import { stored } from "../kit/storage";

export const countsOut = stored("snakes.counts-out", 1, false);
export const showsChances = stored("snakes.shows-chances", 1, false);
