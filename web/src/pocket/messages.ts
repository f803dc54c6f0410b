// What passes between a page, the host's worker and the thinkers.

export interface RequestHead {
  method: string;
  path: string;
  query: Record<string, string>;
  token: string | undefined;
  socket: boolean;
}

/** An `id` names one request or socket, in any tab. */
export type ToHost = { id: string } & (
  | { type: "request"; head: RequestHead; body: Uint8Array | string }
  | { type: "send"; text: string }
  | { type: "close" }
);

export type FromHost = { id: string } & (
  | { type: "respond"; status: number; headers: Record<string, string>; body: Bytes }
  | { type: "message"; text: string }
  | { type: "opened" | "closed" }
);

export type Bytes = Uint8Array<ArrayBuffer>;

/** Why the host cannot go on as usual. Each has its sentence in words/en/app-pocket.json. */
export type Trouble = "full" | "refused" | "newer" | "unfetched" | "unsupported" | "failed";

/** The compiled module, and the addresses of the files that it fetches when it needs them. */
export interface Program {
  module: WebAssembly.Module;
  files: Readonly<Record<string, string>>;
}

export interface Question {
  number: string;
  /** No question waits behind one of another lane. */
  lane: string;
  isLong: boolean;
  text: Bytes;
}

export type ToWorker =
  | { type: "host"; program: Program; isFull: boolean }
  | { type: "think"; program: Program; text: Bytes }
  | { type: "answered"; number: string; text: Bytes | null }
  | ToHost;

export type FromHostWorker =
  | { type: "ready"; isFull: boolean }
  /** `overtaken` is when another tab's host has written since this one read. */
  | { type: "stopped"; cause: Trouble | "overtaken" }
  | { type: "ask"; question: Question }
  | { type: "cancel"; number: string }
  | FromHost;
