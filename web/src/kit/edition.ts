// Which Parlour this is, and the way to its host: a server's, or the pocket edition's in this browser.
import chosen from "#edition";
import type { Edition } from "./edition-contract";

export const edition: Edition = chosen;

/** True where there is no server, and so no other device. */
export const isPocket = edition.isPocket;
