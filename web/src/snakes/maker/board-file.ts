// Board files. The server reads them, so that the page and the command line agree.
import { type Reply, service } from "../../app/kit/api";
import type { Draft } from "./draft";

/** More than the server takes for a board, so that it can say so, and less than it takes at all. */
const mostSent = 100_000;

export async function readBoardFile(file: File): Promise<Reply<Draft>> {
  const bytes = new Uint8Array(await file.slice(0, mostSent).arrayBuffer());
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return service<Draft>("snakes", "board-read", { bytes: btoa(binary) });
}
